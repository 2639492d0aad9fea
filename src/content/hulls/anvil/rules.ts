import { defineState, ship } from '../../../engine/index.ts';
import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { scaled } from '../../../game/combat/powers.ts';
import { startWave } from '../../../game/combat/waves.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';

/** The slam's reach and damage, and what each victim adds to them, up to `mostVictims`. */
const SLAM = { reach: 130, reachEach: 12, damage: 24, damageEach: 3, mostVictims: 20 };

const charge = defineState('anvil', () => ({ victims: 0 }));

/** How far the slam would reach if the boost ended now; 0 until something has been rammed. */
export function slamReach(): number {
  const { victims } = charge();
  return victims === 0 ? 0 : (SLAM.reach + SLAM.reachEach * victims) * ship.areaMult;
}

function count(victims: number): void {
  if (ship.boosting) charge().victims = Math.min(SLAM.mostVictims, charge().victims + victims);
}

function slam(): void {
  if (charge().victims === 0) return;
  const damage = scaled(SLAM.damage + SLAM.damageEach * charge().victims) * ship.meleeMult;
  const hit = { source: 'ram', damage, knockBack: 600, cracks: true };
  startWave({ x: ship.x, y: ship.y, reach: slamReach(), hit });
  showHullRule(ship, 80);
  charge().victims = 0;
}

export const anvil: HullDef = {
  order: 3,
  name: 'Anvil',
  description: 'Slow to turn and hard to stop. It rams early, and everything gives way.',
  rule: 'Letting go of the boost slams out a shock wave, wider for each enemy rammed.',
  color: 0xff921e,
  sound: hullVoice(
    0.3,
    { wave: 'sine', hz: 110, toHz: 32, gain: 0.3, seconds: 0.2 },
    { wave: 'triangle', hz: 1175, semitones: [0, 6.2], step: 0, gain: 0.16, seconds: 0.8 },
  ),
  weapon: 'nova',
  light: 'flood',
  polygon: [32, 10, 16, 27, -28, 22, -28, -22, 16, -27, 32, -10],
  nozzles: [{ x: -28, y: 0 }, ...nozzlePair(-27, 14)],
  stats: {
    radius: 21,
    thrust: 720,
    maxSpeed: 225,
    turnSpeed: 5.5,
    grip: 3.5,
    accelCurve: 4,
    drag: 1.5,
    dragCurve: 0.5,
    movementBleed: 0.3,
    boostMult: 1.9,
    hpMax: 160,
    shieldMax: 40,
    boostCost: 20,
    heatRate: 22,
    coolRate: 46,
    meleeMult: 1.8,
    ramThresholds: [1.22, 1.5, 1.8],
    ramSpeedBleed: 0.008,
    pushRatio: 1.5,
    enemySolidity: 0.05,
    contactSpeedBleed: 0.05,
    contactDecel: 80,
    contactCooldown: 0.8,
    terrainRestitution: 0.15,
    terrainFriction: 0.2,
  },
  on: { ram: ({ num2 }) => count(num2), boost_ended: slam },
};
