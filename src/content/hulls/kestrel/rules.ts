import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';

export const kestrel: HullDef = {
  order: 1,
  name: 'Kestrel',
  description: 'An interceptor with no vices.',
  weapon: 'pulse',
  light: 'cone',
  polygon: [29, 0, -20, 22, -25, 8, -25, -8, -20, -22],
  nozzles: nozzlePair(-25, 6.5),
  stats: { radius: 15, thrust: 1350, maxSpeed: 255, turnSpeed: 11, movementBleed: 0.08 },
};
