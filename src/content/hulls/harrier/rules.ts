import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';

export const harrier: HullDef = {
  order: 6,
  name: 'Harrier',
  description: 'A gunship. It fires faster than the rest, and bleeds speed in a turn.',
  weapon: 'seeker',
  light: 'spot',
  polygon: [29, 7, 12, 25, -28, 24, -28, -24, 12, -25, 29, -7],
  nozzles: nozzlePair(-28, 18),
  stats: {
    radius: 18,
    thrust: 1100,
    maxSpeed: 240,
    turnSpeed: 7.5,
    grip: 6,
    accelCurve: 1.6,
    drag: 2.8,
    dragCurve: 0.35,
    movementBleed: 0.45,
    boostMult: 1.62,
    hpMax: 115,
    fireRateMult: 1.2,
    meleeMult: 0.8,
  },
};
