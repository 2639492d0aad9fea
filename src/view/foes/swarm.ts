// The fodder, at one sprite each. No two neighbours are alike, and a crowd of them recedes.

import type { FoeId } from '../../content/index.ts';
import { type Enemy, lerp } from '../../engine/index.ts';
import { ENEMY_HIT_FLASH } from '../../game/combat/harm-enemy.ts';
import { GOLDEN, type Easel } from '../easel.ts';
import { Stamp } from '../stamp.ts';
import { drawArmour } from './armour.ts';
import { hitFlashAt } from './look.ts';

/** Each has a height in 0..1. The lowest is smaller by `size`, and in a full crowd darker by `shade`. */
const DEPTH = { size: 0.26, largest: 1.12, shade: 0.3 };
/** A full crowd is lit from the ship: at `reach` units and beyond it has lost that share of its light. */
const FALL_OFF = { reach: 620, loss: 0.24 };
/** The gain of the brightest, alone and in a full crowd, which would flicker as it scrolled past. */
const GAIN = { alone: 1.25, crowded: 0.92 };
/** The beats a second of the lowest and of the highest, and the tangent of the angle by which each wags. */
const SCUTTLE = { slowest: 1.5, fastest: 2.9, wag: 0.5 };

const swarmer = new Stamp();
const light = { gain: 1, shade: 0, loss: 0 };

/** Lights this picture's swarmers for a view that is so crowded, in 0..1. */
export function lightSwarm(crowding: number): void {
  light.gain = lerp(GAIN.alone, GAIN.crowded, crowding);
  light.shade = DEPTH.shade * lerp(0.25, 1, crowding);
  light.loss = FALL_OFF.loss * crowding;
}

/** Adds an enemy as its own sprite and no more, but for any armour. */
export function drawSwarmer(easel: Easel, enemy: Enemy): void {
  const { frame, pose } = easel;
  const hit = enemy.hitFlashTimer / ENEMY_HIT_FLASH;
  const seed = enemy.eid * GOLDEN;
  const height = seed - Math.floor(seed);
  // A triangle wave, out of step from one enemy to the next, makes a crowd scuttle.
  const phase =
    frame.time * (SCUTTLE.slowest + (SCUTTLE.fastest - SCUTTLE.slowest) * height) + 7 * seed;
  const beat = Math.abs(phase - Math.floor(phase) - 0.5) - 0.25;
  const stretch = (1.8 * beat) / enemy.radius;
  const size = (DEPTH.largest - DEPTH.size * (1 - height)) * (1 + 0.15 * hit);
  easel.locate(enemy, swarmer);
  const far = ((swarmer.x - pose.x) ** 2 + (swarmer.y - pose.y) ** 2) / FALL_OFF.reach ** 2;
  swarmer.gain =
    light.gain * (1 - light.shade * (1 - height)) * (1 - light.loss * Math.min(1, far));
  swarmer.along = size * (1 + stretch);
  swarmer.across = size * (1 - stretch);
  swarmer.faceX = enemy.faceX - enemy.faceY * beat * SCUTTLE.wag;
  swarmer.faceY = enemy.faceY + enemy.faceX * beat * SCUTTLE.wag;
  swarmer.flash = hit > 0 ? hit * hitFlashAt(easel, swarmer) : 0;
  swarmer.image(frame.world, easel.sprites[enemy.kind as FoeId]);
  if (enemy.armour > 0) drawArmour(easel, enemy, swarmer);
}
