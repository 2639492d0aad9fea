// Armour turns most of a shot, and cracks for good under a ram or a loop's fire.

import {
  defineState,
  type Enemy,
  MicroSfx,
  showEffect,
  Sig,
  type Sting,
} from '../../engine/index.ts';
import type { Hit } from '../catalog/weapon.ts';

/** 0xRRGGBB: plates, and the sparks that they throw. */
const ARMOUR_COLOR = 0xdfe9f5;

/** The most glances that a step shows. */
const MOST_GLANCES = 6;

/** A shot skates off: a thin, falling ping. */
export const GLANCE: Sting = {
  priority: 1,
  gap: 0.11,
  layers: [
    { wave: 'triangle', hz: 3100, toHz: 2300, gain: 0.085, seconds: 0.09 },
    { wave: 'sine', hz: 4700, toHz: 4300, gain: 0.045, seconds: 0.05 },
  ],
};

/** Armour gives way: a snap, and the ring of falling plates. */
export const CRACK: Sting = {
  priority: 4,
  gap: 0.12,
  layers: [
    { filter: 'highpass', hz: 2600, gain: 0.26, seconds: 0.06 },
    { wave: 'square', hz: 620, toHz: 240, gain: 0.07, seconds: 0.09 },
    {
      wave: 'triangle',
      hz: 1870,
      semitones: [0, -3.4, 2.7],
      step: 0.04,
      gain: 0.06,
      seconds: 0.14,
    },
  ],
};

/** What has befallen armour since the last report. */
const unreported = defineState('armour', () => ({ glances: 0, cracks: 0 }));

/** The share of a hit that gets through an enemy's armour. A hit that cracks it gets through whole. */
export function pierceArmour(enemy: Enemy, hit: Hit): number {
  if (enemy.armour === 0) return 1;
  if (hit.cracks) {
    enemy.armour = 0;
    unreported().cracks++;
    showEffect('crack', enemy, enemy.radius, ARMOUR_COLOR);
  } else if (++unreported().glances <= MOST_GLANCES)
    showEffect('glance', enemy, enemy.radius, ARMOUR_COLOR);
  return 1 - enemy.armour;
}

/** Sounds and signals the step's glances and cracks, now that no query is being read. */
export function reportArmour(): void {
  const { glances, cracks } = unreported();
  unreported().glances = unreported().cracks = 0;
  if (glances > 0) MicroSfx.play(GLANCE);
  if (cracks === 0) return;
  MicroSfx.play(CRACK);
  Sig.fire('armour_cracked', 0, 0, cracks);
}
