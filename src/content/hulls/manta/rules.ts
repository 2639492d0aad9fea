import { ship, SIM_DT } from '../../../engine/index.ts';
import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { dustAt } from '../../../game/dust/field.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';
import { shipSpeed } from '../../../game/ship/readings.ts';

/** Dust this thick adds `thrust` to a ship at full throttle, up to `pace` times its top speed. */
const SURF = { thick: 0.5, thrust: 1000, pace: 1.42 };

/** Whether the dust is carrying it. */
export const isSurfing = (): boolean => ship.throttle > 0.9 && dustAt(ship.x, ship.y) >= SURF.thick;

function surf(): void {
  const speed = shipSpeed();
  if (speed === 0 || !isSurfing()) return;
  const carried = Math.min(SURF.pace * ship.maxSpeed, speed + SURF.thrust * SIM_DT);
  if (carried <= speed) return;
  const ramSpeed = ship.ramThresholds[0] * ship.maxSpeed;
  if (speed < ramSpeed && carried >= ramSpeed) showHullRule(ship, 50);
  ship.vx *= carried / speed;
  ship.vy *= carried / speed;
}

export const manta: HullDef = {
  order: 5,
  name: 'Manta',
  description: 'It drifts wide, keeps its speed through any turn, and boosts the longest.',
  rule: 'Thick dust carries it up to ram speed, with no boost and no heat.',
  color: 0x3ff0c0,
  sound: hullVoice(0.6, {
    filter: 'bandpass',
    hz: 400,
    toHz: 1800,
    gain: 0.24,
    seconds: 0.5,
    attack: 0.15,
  }),
  weapon: 'wake',
  light: 'wings',
  polygon: [22, 0, -2, 33, -18, 12, -18, -12, -2, -33],
  nozzles: nozzlePair(-15, 10),
  stats: {
    radius: 17,
    thrust: 950,
    maxSpeed: 280,
    turnSpeed: 8.5,
    grip: 1.9,
    accelCurve: 2.6,
    drag: 0.9,
    dragCurve: 0.8,
    heatRate: 20,
    coolRate: 27,
    hpMax: 95,
    luck: 1.25,
    contactDecel: 180,
    terrainFriction: 0,
  },
  on: { step: surf },
};
