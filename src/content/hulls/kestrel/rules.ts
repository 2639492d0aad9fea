import { CFG, ship } from '../../../engine/index.ts';
import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';

function refillShield(): void {
  if (ship.shield >= ship.shieldMax) return;
  ship.shield = ship.shieldMax;
  ship.shieldFillTimer = CFG.shieldFlare;
  showHullRule(ship, 60);
}

export const kestrel: HullDef = {
  order: 1,
  name: 'Kestrel',
  description: 'An interceptor with no vices.',
  rule: 'Each loop that burns refills its shield.',
  color: 0x5cc8ff,
  sound: hullVoice(0.3, {
    wave: 'sine',
    hz: 587.33,
    semitones: [0, 7, 12],
    step: 0.06,
    gain: 0.1,
    seconds: 0.3,
  }),
  weapon: 'pulse',
  light: 'cone',
  polygon: [29, 0, -20, 22, -25, 8, -25, -8, -20, -22],
  nozzles: nozzlePair(-25, 6.5),
  stats: { radius: 15, thrust: 1350, maxSpeed: 255, turnSpeed: 11, movementBleed: 0.08 },
  on: { loop: refillShield },
};
