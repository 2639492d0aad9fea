// Reads the `behaviors` of version 5.

import * as v from 'valibot';
import {
  type Animation,
  animation,
  chains,
  color,
  flag,
  type Keys,
  keys,
  number,
  numberOr,
  type Point,
  point,
  read,
  rect,
  refuse,
  scalar,
  type Shape,
  some,
  texture,
} from './fields.ts';

interface Span {
  min: number;
  max: number;
}

/** What each stock behaviour is given. */
interface Configs {
  alpha: { alpha: Keys };
  alphaStatic: { alpha: number };
  animatedRandom: { anims: Animation[] };
  animatedSingle: { anim: Animation };
  blendMode: { blendMode: string };
  color: { color: Keys };
  colorStatic: { color: number[] };
  moveAcceleration: {
    accel: Point;
    minStart: number;
    maxStart: number;
    rotate: boolean;
    maxSpeed: number;
  };
  movePath: { speed: Keys; minMult: number; path?: unknown };
  moveSpeed: { speed: Keys; minMult: number };
  moveSpeedStatic: Span;
  noRotation: { rotation: number };
  rotation: Record<'minStart' | 'maxStart' | 'minSpeed' | 'maxSpeed' | 'accel', number>;
  rotationStatic: Span;
  scale: { scale: Keys; minMult: number };
  scaleStatic: Span;
  spawnBurst: { start: number; spacing: number; distance: number };
  spawnPoint: unknown;
  spawnShape: Shape;
  textureOrdered: { textures: string[] };
  textureRandom: { textures: string[] };
  textureSingle: { texture: string };
}

type Type = keyof Configs;
export type Behavior<Of extends Type = Type> = {
  [Each in Of]: { type: Each; config: Configs[Each] };
}[Of];

/** The most images or flipbooks that an emitter takes. */
export const CHOICES = 256;

function schemas(): { [Each in Type]: v.GenericSchema<unknown, Configs[Each]> } {
  const span = v.object({ min: number(), max: number() });
  const speed = { speed: keys(scalar()), minMult: numberOr(1) };
  const textures = v.object({ textures: some(texture(), CHOICES) });
  const [zero, starts] = [numberOr(0), { minStart: number(), maxStart: number() }];
  const torus = { x: zero, y: zero, radius: number(), innerRadius: zero, affectRotation: flag() };
  return {
    alpha: v.object({ alpha: keys(scalar()) }),
    alphaStatic: v.object({ alpha: number() }),
    animatedRandom: v.object({ anims: some(animation(), CHOICES) }),
    animatedSingle: v.object({ anim: animation() }),
    blendMode: v.object({ blendMode: v.nullish(v.string(), 'normal') }),
    color: v.object({ color: keys(color()) }),
    colorStatic: v.object({ color: color() }),
    moveAcceleration: v.object({ ...starts, accel: point(), rotate: flag(), maxSpeed: zero }),
    movePath: v.object({ ...speed, path: v.optional(v.unknown()) }),
    moveSpeed: v.object(speed),
    moveSpeedStatic: span,
    noRotation: v.nullish(v.object({ rotation: zero }), {}),
    rotation: v.object({ ...starts, minSpeed: number(), maxSpeed: number(), accel: zero }),
    rotationStatic: span,
    scale: v.object({ scale: keys(scalar()), minMult: numberOr(1) }),
    scaleStatic: span,
    spawnBurst: v.object({ start: zero, spacing: zero, distance: zero }),
    spawnPoint: v.unknown(),
    spawnShape: v.variant('type', [
      v.object({ type: v.literal('rect'), data: rect() }),
      v.object({ type: v.picklist(['torus', 'circle']), data: v.object(torus) }),
      v.object({ type: v.literal('polygonalChain'), data: v.nullish(chains(), []) }),
    ]),
    textureOrdered: textures,
    textureRandom: textures,
    textureSingle: v.object({ texture: texture() }),
  };
}

/** A path is JavaScript, whether it is given as a text or as a function. */
export function refusePath(field: string, path: unknown): void {
  const quoted = typeof path === 'string' ? ` ("${path.slice(0, 60)}")` : '';
  if (path) refuse(field, `a movePath expression${quoted}, and a config is never evaluated`);
}

export function readBehaviors(json: unknown): Behavior[] {
  const known = schemas();
  const entry = v.object({ type: v.string(), config: v.optional(v.unknown()) });
  return read(v.array(entry), json, 'behaviors').map(({ type, config }, i) => {
    const place = `behaviors[${i}]`;
    if (!Object.hasOwn(known, type)) refuse(place, `the custom behaviour "${type.slice(0, 60)}"`);
    const schema: v.GenericSchema = known[type as Type];
    const behavior = { type, config: read(schema, config, `${place}.config`) } as Behavior;
    if (behavior.type === 'movePath') refusePath(`${place}.config.path`, behavior.config.path);
    return behavior;
  });
}

/** The behaviours of some types, in the config's order. */
export function allOf<Of extends Type>(behaviors: Behavior[], ...types: Of[]): Behavior<Of>[] {
  const wanted: Type[] = types;
  return behaviors.filter(({ type }) => wanted.includes(type)) as Behavior<Of>[];
}

/** Of behaviours that set the same thing, the last one has its way. */
export function lastOf<Of extends Type>(
  behaviors: Behavior[],
  ...types: Of[]
): Behavior<Of> | undefined {
  return allOf(behaviors, ...types).at(-1);
}
