import { defineState, game } from '../../../engine/index.ts';
import type { HullDef } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { closeLoop } from '../../../game/dust/loop.ts';
import { type WakePoint, wakePoints } from '../../../game/dust/wake.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';

const stroke = defineState('sickle', () => ({ litAt: 0 }));

/** Whether a point of the wake was laid in the present boost. */
export const isInStroke = ({ time }: WakePoint): boolean => time >= stroke().litAt;

function cut(): void {
  const path = wakePoints().filter(isInStroke);
  if (path.length > 2 && closeLoop(path)) showHullRule(path[0]!, 40);
}

export const sickle: HullDef = {
  order: 7,
  name: 'Sickle',
  description: 'It carves: no hull holds a tighter line at speed.',
  rule: 'Letting go of the boost closes a loop, straight back to where you lit it.',
  color: 0xffc94d,
  sound: hullVoice(
    0.2,
    { filter: 'bandpass', hz: 6000, toHz: 1500, gain: 0.3, seconds: 0.16, q: 4 },
    { wave: 'triangle', hz: 2350, toHz: 1760, gain: 0.06, seconds: 0.3 },
  ),
  weapon: 'flak',
  light: 'sweep',
  polygon: [27, 19, 4, 28, -24, 9, -24, -9, 4, -28, 27, -19],
  nozzles: [{ x: -24, y: 0 }],
  stats: {
    radius: 16,
    thrust: 1650,
    maxSpeed: 245,
    turnSpeed: 6.2,
    grip: 13,
    drag: 1.7,
    boostMult: 1.8,
    boostCost: 14,
    hpMax: 90,
    meleeMult: 0.7,
  },
  on: { boost_started: () => (stroke().litAt = game.time), boost_ended: cut },
};
