import type { HullDef } from '../../../game/catalog/rows.ts';

export const halo: HullDef = {
  order: 4,
  name: 'Halo',
  description: 'It hovers: it never turns, and stops dead. Thin hull, deep shield.',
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
};
