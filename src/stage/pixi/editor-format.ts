// Reads the format from before version 5, which the editor still saves, as the behaviours that the
// library's `upgradeConfig` gives it.

import * as v from 'valibot';
import { type Behavior, refusePath } from './behaviors.ts';
import {
  chains,
  color,
  flag,
  has,
  type Keys,
  keys,
  number,
  numberOr,
  point,
  read,
  rect,
  scalar,
} from './fields.ts';

type Json = Record<string, unknown>;

/** A start and an end keep their multiplier beside them, and a list keeps it in the config. */
function multiplierOf(json: Json, field: string, name: string): number {
  const own = json[field];
  if (has(own, 'start')) return read(numberOr(1), (own as Json)[name], `${field}.${name}`);
  return read(numberOr(1), json[name], name);
}

function lookOf(json: Json): Behavior[] {
  const given = read(
    v.object({
      alpha: v.nullish(keys(scalar())),
      scale: v.nullish(keys(scalar())),
      color: v.nullish(keys(color())),
      blendMode: v.nullish(v.string(), 'normal'),
    }),
    json,
  );
  const minMult = multiplierOf(json, 'scale', 'minimumScaleMultiplier');
  const behaviors: Behavior[] = [{ type: 'blendMode', config: given }];
  if (given.alpha) behaviors.push({ type: 'alpha', config: { alpha: given.alpha } });
  if (given.color) behaviors.push({ type: 'color', config: { color: given.color } });
  if (given.scale) behaviors.push({ type: 'scale', config: { scale: given.scale, minMult } });
  return behaviors;
}

function movementOf(json: Json): Behavior {
  const given = read(
    v.object({
      speed: v.nullish(keys(scalar()), { start: 0, end: 0 }),
      acceleration: v.nullish(point(), { x: 0, y: 0 }),
      maxSpeed: numberOr(0),
      noRotation: flag(),
    }),
    json,
  );
  const { acceleration: accel, maxSpeed, noRotation } = given;
  const speed: Keys = given.speed;
  const minMult = multiplierOf(json, 'speed', 'minimumSpeedMultiplier');
  const max = speed.list[0]!.value[0]!;
  const min = max * minMult;
  if (accel.x || accel.y) {
    const config = { accel, minStart: min, maxStart: max, rotate: !noRotation, maxSpeed };
    return { type: 'moveAcceleration', config };
  }
  if (has(json.extraData, 'path')) refusePath('extraData.path', json.extraData.path);
  const isSteady = speed.list.length <= 2 && speed.list.at(-1)!.value[0] === max;
  return isSteady
    ? { type: 'moveSpeedStatic', config: { min, max } }
    : { type: 'moveSpeed', config: { speed, minMult } };
}

function rotationOf(json: Json): Behavior[] {
  const span = v.nullish(v.object({ min: numberOr(0), max: numberOr(0) }), {});
  const { startRotation, rotationSpeed, rotationAcceleration, noRotation } = read(
    v.object({
      startRotation: span,
      rotationSpeed: span,
      rotationAcceleration: numberOr(0),
      noRotation: flag(),
    }),
    json,
  );
  const config = {
    minStart: startRotation.min,
    maxStart: startRotation.max,
    minSpeed: rotationSpeed.min,
    maxSpeed: rotationSpeed.max,
    accel: rotationAcceleration,
  };
  const behaviors: Behavior[] = [{ type: 'rotation', config }];
  if (noRotation) behaviors.push({ type: 'noRotation', config: { rotation: 0 } });
  return behaviors;
}

function spawnOf(json: Json): Behavior {
  const zero = numberOr(0);
  switch (json.spawnType) {
    case 'burst': {
      const start = read(zero, json.angleStart, 'angleStart');
      const spacing = read(zero, json.particleSpacing, 'particleSpacing');
      return { type: 'spawnBurst', config: { start, spacing, distance: 0 } };
    }
    case 'circle':
    case 'ring': {
      const circle = v.object({ x: zero, y: zero, r: number(), minR: zero });
      const { x, y, r, minR } = read(circle, json.spawnCircle, 'spawnCircle');
      const isRing = json.spawnType === 'ring';
      const data = { x, y, radius: r, innerRadius: isRing ? minR : 0, affectRotation: isRing };
      return { type: 'spawnShape', config: { type: 'torus', data } };
    }
    case 'rect': {
      const data = read(rect(), json.spawnRect, 'spawnRect');
      return { type: 'spawnShape', config: { type: 'rect', data } };
    }
    case 'polygonalChain': {
      const data = read(chains(), json.spawnPolygon, 'spawnPolygon');
      return { type: 'spawnShape', config: { type: 'polygonalChain', data } };
    }
    default:
      return { type: 'spawnPoint', config: {} };
  }
}

/** All but the images, which this format does not name. */
export function readEditorFormat(json: Json): Behavior[] {
  return [...lookOf(json), movementOf(json), ...rotationOf(json), spawnOf(json)];
}
