import { countDown, game, ship, SIM_DT } from '../../../engine/index.ts';
import type { HullDef } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { ramStrength } from '../../../game/combat/contact.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';
import { isInRock } from '../../../game/world/obstacles.ts';

/** Within `gap` of a rock it loses `vent` heat a second, and shows that every so many steps. */
const SKIM = { gap: 70, vent: 110, showEvery: 5 };

function skimRocks(): void {
  if (ship.heat === 0 || ramStrength(ship) === 0 || !isInRock(ship, SKIM.gap)) return;
  ship.heat = countDown(ship.heat, SKIM.vent * SIM_DT);
  if (game._simFrame % SKIM.showEvery === 0) showHullRule(ship, 22);
}

export const dart: HullDef = {
  order: 2,
  name: 'Dart',
  description: 'The fastest and the frailest. It runs hot, and cools as quickly.',
  rule: 'Skimming past a rock at ram speed vents its heat.',
  color: 0xbff0ff,
  sound: hullVoice(0.14, {
    filter: 'highpass',
    hz: 5200,
    toHz: 3000,
    gain: 0.16,
    seconds: 0.24,
    attack: 0.04,
  }),
  weapon: 'rail',
  light: 'needle',
  polygon: [28, 0, -8, 17, -26, 5, -26, -5, -8, -17],
  nozzles: [{ x: -26, y: 0 }],
  stats: {
    radius: 12,
    thrust: 2400,
    maxSpeed: 305,
    turnSpeed: 15,
    grip: 7,
    accelCurve: 1.2,
    drag: 3.2,
    dragCurve: 0.1,
    hpMax: 70,
    shieldMax: 45,
    heatRate: 38,
    coolRate: 52,
    critChance: 0.1,
    ramSpeedBleed: 0.04,
    pushRatio: 0.7,
    enemySolidity: 0.5,
    contactSpeedBleed: 0.3,
    terrainRestitution: 0.7,
  },
  on: { step: skimRocks },
};
