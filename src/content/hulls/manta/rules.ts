import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';

export const manta: HullDef = {
  order: 5,
  name: 'Manta',
  description: 'It drifts wide, keeps its speed through any turn, and boosts the longest.',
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
};
