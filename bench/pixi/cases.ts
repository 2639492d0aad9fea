// A config for each behaviour of @pixi/particle-emitter and for each of its quirks.

import type { Case } from './side.ts';

export const behavior = (type: string, config: object = {}): object => ({ type, config });

/** A list with its keys spread evenly. */
export const list = (values: (number | string)[], more: object = {}): object => ({
  list: values.map((value, i) => ({ value, time: i / Math.max(1, values.length - 1) })),
  ...more,
});

const image = (texture: string): object => behavior('textureSingle', { texture });
const aim = (min: number, max = min): object => behavior('rotationStatic', { min, max });
const speed = (min: number, max = min): object => behavior('moveSpeedStatic', { min, max });
const shape = (type: string, data: object): object => behavior('spawnShape', { type, data });
const burst = (start: number, spacing: number, distance = 0): object =>
  behavior('spawnBurst', { start, spacing, distance });
const fall = (more: object = {}): object =>
  behavior('moveAcceleration', { accel: { x: 60, y: 500 }, minStart: 200, maxStart: 260, ...more });
const spin = (minSpeed: number, maxSpeed: number, accel = 0): object =>
  behavior('rotation', { minStart: 20, maxStart: 30, minSpeed, maxSpeed, accel });
const blend = (blendMode: string): object[] => [
  ...JET,
  behavior('colorStatic', { color: '#906040' }),
  behavior('blendMode', { blendMode }),
];

const JET = [image('puff'), aim(-50, -10), speed(120, 200)];
const FIERY = list(['ffff80', 'ff4000', '2040ff']);
const BOX = { x: -90, y: 10, w: 140, h: 30 };
const EASE = [
  { s: 0, cp: 0.7, e: 0.8 },
  { s: 0.8, cp: 0.9, e: 1 },
];
const FRAMES = ['dart', { texture: 'tile', count: 2 }, 'hoop'];
const CORNER = [
  { x: 0, y: 0 },
  { x: 150, y: 0 },
  { x: 150, y: -60 },
];
/** One particle, whose own outline and colour make the figures. */
const ALONE = { frequency: 10, lifetime: { min: 1, max: 1 } };
const ONE_WAVE = { frequency: 0.1, emitterLifetime: 0.15, lifetime: { min: 1, max: 1 } };

const config = (behaviors: object[], more: object = {}): object => ({
  lifetime: { min: 0.8, max: 1.2 },
  frequency: 0.02,
  pos: { x: 0, y: 0 },
  behaviors,
  ...more,
});

/** As the editor saves one. */
const saved = (more: object): object => ({
  alpha: { start: 1, end: 0.2 },
  scale: { start: 0.5, end: 1.2, minimumScaleMultiplier: 0.6 },
  color: { start: '#ffe080', end: '#4060ff' },
  speed: { start: 220, end: 60, minimumSpeedMultiplier: 0.7 },
  acceleration: { x: 0, y: 0 },
  maxSpeed: 0,
  startRotation: { min: 240, max: 290 },
  noRotation: false,
  rotationSpeed: { min: 0, max: 0 },
  lifetime: { min: 0.6, max: 1 },
  blendMode: 'normal',
  frequency: 0.015,
  emitterLifetime: -1,
  maxParticles: 500,
  pos: { x: 0, y: 0 },
  addAtBack: false,
  spawnType: 'point',
  ...more,
});

/** Version 5. */
export const CONFIGS = {
  alpha: config([...JET, behavior('alpha', { alpha: list([0, 1, 0.1]) })]),
  alphaStatic: config([...JET, behavior('alphaStatic', { alpha: 0.3 })]),
  color: config([...JET, behavior('color', { color: FIERY })]),
  colorStatic: config([...JET, behavior('colorStatic', { color: '0x20c0ff' })]),
  scale: config([...JET, behavior('scale', { scale: list([0.2, 2]), minMult: 0.4 })]),
  scaleStatic: config([...JET, behavior('scaleStatic', { min: 0.3, max: 1.5 })]),
  'negative scale': config([image('dart'), behavior('scaleStatic', { min: -2, max: -2 })], ALONE),
  stepped: config([...JET, behavior('color', { color: { ...FIERY, isStepped: true } })]),
  'stepped pair': config([...JET, behavior('alpha', { alpha: list([1, 0], { isStepped: true }) })]),
  'eased list': config([...JET, behavior('scale', { scale: list([2, 0.2], { ease: EASE }) })]),
  'eased life': config([...JET, behavior('color', { color: FIERY })], { ease: EASE }),
  add: config(blend('add')),
  multiply: config(blend('multiply')),
  screen: config(blend('SCREEN')),
  overlay: config(blend('overlay')),

  moveSpeed: config([
    image('dart'),
    aim(20, 70),
    behavior('moveSpeed', { speed: list([400, 0]), minMult: 0.5 }),
  ]),
  'speed from 0': config([image('dart'), behavior('moveSpeed', { speed: list([0, 300]) })], ALONE),
  'speed below 0': config([image('dart'), behavior('moveSpeed', { speed: list([400, -400]) })]),
  moveAcceleration: config([image('dart'), aim(-100, -70), fall()]),
  'facing travel': config([image('dart'), aim(-80), fall({ rotate: true, maxStart: 200 })], ALONE),
  maxSpeed: config([image('puff'), aim(0, 30), fall({ maxSpeed: 150 })]),
  movePath: config([image('dart'), aim(10, 30), behavior('movePath', { speed: list([200, 50]) })]),
  'two movers': config([image('puff'), aim(-60, -30), speed(50), fall()]),
  'speed and pull': config([
    image('puff'),
    aim(-70, -40),
    fall(),
    behavior('moveSpeed', { speed: list([300, 100]) }),
  ]),

  rotation: config([image('dart'), spin(100, 100, 200)], ALONE),
  noRotation: config([
    image('dart'),
    aim(0, 40),
    speed(30),
    behavior('noRotation', { rotation: 70 }),
  ]),
  'noRotation, spinning': config([image('dart'), spin(60, 70), behavior('noRotation')], ALONE),

  spawnPoint: config([...JET, behavior('spawnPoint')], { pos: { x: 80, y: -50 } }),
  rect: config([image('puff'), shape('rect', BOX)]),
  disc: config([image('puff'), shape('torus', { x: 30, y: 0, radius: 150 })]),
  torus: config([
    image('dart'),
    speed(90),
    shape('torus', { radius: 90, innerRadius: 40, affectRotation: true }),
  ]),
  polygonalChain: config([image('puff'), shape('polygonalChain', CORNER)]),
  chains: config([
    image('puff'),
    shape('polygonalChain', [CORNER, CORNER.map(({ x, y }) => ({ x: y, y: x }))]),
  ]),
  spawnBurst: config([image('dart'), speed(150), burst(-30, 25, 40)], {
    ...ONE_WAVE,
    particlesPerWave: 5,
  }),
  'random burst': config([image('dart'), speed(150), burst(0, 0, 60)], { particlesPerWave: 3 }),
  'burst by chance': config([image('dart'), speed(150), burst(0, 30)], {
    frequency: 0.1,
    particlesPerWave: 12,
    spawnChance: 0.4,
  }),
  'burst in a shape': config([image('puff'), speed(40), shape('rect', BOX), burst(0, 45)], {
    particlesPerWave: 3,
    frequency: 0.05,
  }),

  textureRandom: config([
    ...JET.slice(1),
    behavior('textureRandom', { textures: ['dart', 'tile', 'tile'] }),
  ]),
  textureOrdered: config(
    [speed(90), burst(0, 100), behavior('textureOrdered', { textures: ['dart', 'tile', 'hoop'] })],
    { ...ONE_WAVE, particlesPerWave: 3 },
  ),
  animatedSingle: config(
    [behavior('animatedSingle', { anim: { framerate: 6, loop: true, textures: FRAMES } })],
    ALONE,
  ),
  animatedRandom: config([
    ...JET.slice(1),
    behavior('animatedRandom', {
      anims: [
        { framerate: -1, textures: FRAMES },
        { framerate: 8, textures: ['puff', 'hoop'] },
      ],
    }),
  ]),

  emitterLifetime: config(JET, { frequency: 0.1, emitterLifetime: 0.3, particlesPerWave: 10 }),
  spawnChance: config(JET, { spawnChance: 0.3, particlesPerWave: 4 }),
  maxParticles: config(JET, { frequency: 0.005, maxParticles: 40 }),
  'full at once': config(JET, {
    frequency: 0.001,
    maxParticles: 30,
    lifetime: { min: 0.5, max: 0.5 },
  }),
  'full by chance': config(JET, {
    frequency: 0.3,
    particlesPerWave: 40,
    maxParticles: 40,
    spawnChance: 0.4,
  }),
  addAtBack: config([image('tile'), speed(25), behavior('color', { color: FIERY })], {
    addAtBack: true,
  }),
  'emit: false': config(JET, { emit: false }),
};

/** The editor's format. */
export const SAVED = {
  point: saved({}),
  circle: saved({ spawnType: 'circle', spawnCircle: { x: 20, y: 0, r: 120 }, blendMode: 'add' }),
  ring: saved({ spawnType: 'ring', spawnCircle: { x: 0, y: 0, r: 80, minR: 50 } }),
  rect: saved({ spawnType: 'rect', spawnRect: BOX, noRotation: true, orderedArt: true }),
  chain: saved({ spawnType: 'polygonalChain', spawnPolygon: CORNER }),
  burst: saved({
    spawnType: 'burst',
    particlesPerWave: 4,
    particleSpacing: 40,
    angleStart: 90,
    frequency: 0.06,
  }),
  falling: saved({ acceleration: { x: 0, y: 700 }, maxSpeed: 300 }),
  lists: saved({
    speed: list([300, 40, 200]),
    minimumSpeedMultiplier: 0.5,
    scale: list([0.3, 1.5, 0.3]),
    minimumScaleMultiplier: 0.5,
    color: FIERY,
    rotationSpeed: { min: 40, max: 90 },
    rotationAcceleration: -60,
  }),
};

export const OWN_CASES: Case[] = [
  ...Object.entries(CONFIGS).map(([name, each]) => ({ name, config: each })),
  ...Object.entries(SAVED).map(([name, each]) => ({
    name: `editor's ${name}`,
    config: each,
    images: ['dart', 'puff'],
  })),
];
