import { defineState, ship, SIM_DT } from '../../../engine/index.ts';
import type { HullDef } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { dustAt } from '../../../game/dust/field.ts';
import { closeLoop } from '../../../game/dust/loop.ts';
import { circlePath } from '../../../game/dust/outline.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';
import { shipSpeed } from '../../../game/ship/readings.ts';

/** It lights the dust within `radius` after `seconds` below the speed `still`. */
export const HOVER = { radius: 105, seconds: 1, still: 40 };
const THICK = 0.5;

const hover = defineState('halo', () => ({ seconds: 0 }));

/** How near the dust beneath it is to catching, 0..1. */
export const kindling = (): number => hover().seconds / HOVER.seconds;

function kindle(): void {
  const isStill = shipSpeed() < HOVER.still && !ship.stalled;
  hover().seconds = isStill && dustAt(ship.x, ship.y) >= THICK ? hover().seconds + SIM_DT : 0;
  if (kindling() < 1) return;
  hover().seconds = 0;
  if (closeLoop(circlePath(ship, HOVER.radius))) showHullRule(ship, HOVER.radius);
}

export const halo: HullDef = {
  order: 4,
  name: 'Halo',
  description: 'It hovers: it never turns, and stops dead. Thin hull, deep shield.',
  rule: 'Holding still over thick dust for a second sets it alight, as a loop does.',
  color: 0xb596ff,
  sound: hullVoice(0.5, {
    wave: 'sine',
    hz: 880,
    semitones: [0, 5, 12],
    step: 0,
    gain: 0.06,
    seconds: 0.7,
  }),
  weapon: 'blades',
  light: 'lantern',
  polygon: [27, 0, 19, 19, 0, 27, -19, 19, -27, 0, -19, -19, 0, -27, 19, -19],
  nozzles: [],
  stats: {
    fixedAngle: 0,
    radius: 19,
    thrust: 1900,
    maxSpeed: 232,
    grip: 9,
    accelCurve: 3,
    drag: 5.5,
    dragCurve: 0,
    boostMult: 1.6,
    hpMax: 70,
    shieldMax: 85,
    magnetRange: 175,
    terrainRestitution: 0.9,
    terrainFriction: 0,
  },
  on: { step: kindle },
};
