// The fire's real shaders. Places are world units from the picture's middle.

import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { createFire, createFluid, createFrame } from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { countLit, fireEdges, meanRgb } from '../support/pixels.ts';
import { openRig, type Rig, rigForTest } from '../support/rig.ts';
import { hideFloatTargets } from './faults.ts';

const VIEW = { width: 800, height: 450 };
const UNIT = 5;
/** The most that a front may stray. */
const FOLD = 32;

const SQUARE = [
  [-60, -60],
  [60, -60],
  [60, 60],
  [-60, 60],
].map(([x, y]) => ({ x: x!, y: y! }));
const outsideSquare = (x: number, y: number): number => {
  const [dx, dy] = [Math.abs(x) - 60, Math.abs(y) - 60];
  return Math.hypot(Math.max(dx, 0), Math.max(dy, 0)) + Math.min(0, Math.max(dx, dy));
};

/** The middle of the picture's light. */
function middleOf({ data, width, height }: ImageData): [number, number] {
  let [x, y, sum] = [0, 0, 0];
  for (let at = 0; at < width * height; at++) {
    x += data[4 * at]! * ((at % width) + 0.5 - width / 2);
    y += data[4 * at]! * (Math.floor(at / width) + 0.5 - height / 2);
    sum += data[4 * at]!;
  }
  return [(UNIT * x) / sum, (UNIT * y) / sum];
}

function open(rig: Rig) {
  const frame = createFrame();
  const fire = frame.use(createFire());
  Object.assign(frame.view, VIEW);
  rig.renderer.resize(VIEW.width / UNIT, VIEW.height / UNIT);
  /** Plays so many pictures, and returns the last. */
  async function play(pictures: number, dt: number, fill?: (picture: number) => unknown, dx = 0) {
    for (let i = 1; ; i++) {
      frame.begin(dt, dx, 0);
      fill?.(i);
      if (i === pictures) return rig.shoot(frame);
      await rig.draw(frame);
    }
  }
  const isRunning = (): boolean => rig.passes.includes('fire');
  return { frame, fire, play, isRunning };
}

afterEach(() => void vi.restoreAllMocks());

describe.each(BACKENDS)('on %s', (backend) => {
  let rig: Rig;
  beforeAll(async () => void (rig = await openRig(backend)));
  afterEach(() => rig.check());
  afterAll(() => rig.renderer.destroy());

  it('a fireball burns on in its colour, dies within its life, and then nothing runs', async () => {
    const { frame, fire, play, isRunning } = open(rig);
    fire.life = 1;
    await play(1, 0.1);
    expect(isRunning()).toBe(false);
    expect(rig.renderer.stats().resources.map(({ name }) => name)).not.toContain('fireHeat');

    const lit = await play(1, 0.1, () => fire.ball(150, -80, 90).tint(0x3080ff));
    const [red, , blue] = meanRgb(lit);
    expect(blue).toBeGreaterThan(1.5 * red);
    expect(Math.hypot(middleOf(lit)[0] - 150, middleOf(lit)[1] + 80)).toBeLessThan(20);
    expect(countLit(await play(2, 0.15), 60)).toBeGreaterThan(100);
    expect(countLit(await play(3, 0.22), 20)).toBe(0);
    expect(isRunning()).toBe(true);
    await play(1, 0.1);
    expect(isRunning()).toBe(false);

    await play(1, 0.1, () => fire.ball(0, 0, 90));
    frame.clear();
    expect(countLit(await play(1, 0.01, () => fire.ball(2000, 0, 9)), 1)).toBe(0);
  });

  it('it stays in its place as the camera moves, and the wind and the fluid carry it at any frame rate', async () => {
    const { frame, fire, play } = open(rig);
    fire.turbulence = 0;
    const drift = async (pictures: number, dx = 0): Promise<ImageData> => {
      fire.clear();
      await play(1, 0, () => fire.ball(0, 0, 70));
      return play(pictures, 0.2 / pictures, undefined, dx);
    };
    expect(middleOf(await drift(3, 50))[0]).toBeCloseTo(-150, -1.4);
    fire.wind.y = -400;
    const [slow, fast] = [await drift(3), await drift(8)];
    for (const picture of [slow, fast]) expect(middleOf(picture)[1]).toBeCloseTo(-80, -1.4);
    expect(meanRgb(fast)[0] / meanRgb(slow)[0]).toBeCloseTo(1, 0.4);

    fire.wind.y = 0;
    frame.use(createFluid()).current.x = 400;
    expect(middleOf(await drift(4))[0]).toBeCloseTo(80, -1.5);
  });

  it('a front lies where it is told, outward or inward, however hard eddies fold it', async () => {
    const { frame, fire, play } = open(rig);
    const fluid = frame.use(createFluid());
    fire.turbulence = 600;
    const outward = await play(6, 0.04, (i) => {
      fluid.vortex(130 * Math.cos(i), 130 * Math.sin(i), 50, 900);
      fire.front(SQUARE, 20 * i);
    });
    const strays = fireEdges(outward, UNIT, 0, 0).map(({ x, y }) => outsideSquare(x, y) - 120);
    expect(Math.max(...strays.map(Math.abs))).toBeLessThanOrEqual(FOLD);
    expect(Math.max(...strays) - Math.min(...strays)).toBeGreaterThan(20);

    // With no heat it lights nothing more, but no wind carries its fire past it.
    fire.wind.x = 500;
    const held = await play(3, 0.08, () => fire.front(SQUARE, 120).tint(0, 0));
    const edges = fireEdges(held, UNIT, 0, 0).map(({ x, y }) => outsideSquare(x, y) - 120);
    expect(Math.max(...edges)).toBeLessThanOrEqual(FOLD);
    expect(Math.max(...edges)).toBeGreaterThan(-FOLD);

    fire.clear();
    const wide = SQUARE.map(({ x, y }) => ({ x: 3 * x, y: 3 * y }));
    const inward = await play(3, 0.04, (i) => fire.front(wide, -20 * i));
    for (const { x, y } of fireEdges(inward, UNIT, 0, 0, 'nearest'))
      expect(Math.abs(Math.max(Math.abs(x), Math.abs(y)) - 120)).toBeLessThanOrEqual(FOLD);
  });

  it('settings and fronts that are no numbers spoil nothing else', async () => {
    const { fire, play } = open(rig);
    Object.assign(fire, { life: NaN, turbulence: Infinity });
    fire.wind.x = NaN;
    const picture = await play(2, 0.03, () => {
      fire.front([{ x: NaN, y: 0 }], 50);
      fire.front([], 50);
      fire.ball(0, Infinity, 50);
      fire.ball(-200, 0, 60);
    });
    expect(middleOf(picture)[0]).toBeCloseTo(-200, -1.4);
    expect(rig.warnings.splice(0).join()).toMatch(/not finite/);
  });
});

it('where half-floats cannot be drawn into, a front keeps its place and the fire still dies', async () => {
  hideFloatTargets();
  const { fire, play } = open(await rigForTest('webgl2'));
  const picture = await play(2, 0.03, () => fire.front(SQUARE, 100));
  for (const { x, y } of fireEdges(picture, UNIT, 0, 0))
    expect(Math.abs(outsideSquare(x, y) - 100)).toBeLessThanOrEqual(FOLD);
  expect(countLit(await play(8, 0.24), 20)).toBe(0);
});
