import { along, type Point, pointInCircle, randTo, SIM_DT, TAU } from '../../../engine/index.ts';
import type { BountyRules } from '../../../game/catalog/bounty.ts';
import { isInsideOutline, liveWaves } from '../../../game/combat/waves.ts';
import { addDust } from '../../../game/dust/banks.ts';
import { keepWhere } from '../../../game/lists.ts';
import { counted, goalAt, nearestToShip, tickOff } from '../../../game/missions/kit.ts';
import { isDue } from '../../../game/timers.ts';

/** The size of a pyre's bank of dust, how far it is from the clearing's middle, and how often it is made up. */
export const PYRE = { radius: 120, distance: 210, every: 2 } as const;

/** The pyres that are still unlit, of `total`. */
export interface Pyres {
  unlit: Point[];
  total: number;
  stokeTimer: number;
}

function isLit(pyre: Point): boolean {
  return liveWaves().some(
    (wave) =>
      wave.dust > 0 && (isInsideOutline(wave, pyre) || pointInCircle(wave, pyre, PYRE.radius)),
  );
}

/** Banks of dust to be looped, one for each tier. */
export const pyres: BountyRules<Pyres> = {
  order: 2,
  name: 'Pyres',
  description: 'Light each marked pyre by flying a loop round it.',
  seconds: 35,
  plan(clearing, tier) {
    const first = randTo(TAU);
    const unlit = Array.from({ length: tier }, (_, i) =>
      along(clearing, first + (TAU * i) / tier, PYRE.distance),
    );
    return { unlit, total: tier, stokeTimer: 0 };
  },
  step(bounty) {
    keepWhere(bounty.unlit, (pyre) => !isLit(pyre) || tickOff(pyre, PYRE.radius, 'beacon_done'));
    if (isDue(bounty, 'stokeTimer', SIM_DT, PYRE.every))
      for (const pyre of bounty.unlit) addDust(pyre, PYRE.radius);
    return bounty.unlit.length === 0;
  },
  goal: ({ unlit }) => ({ ...goalAt(nearestToShip(unlit), PYRE.radius, 'attack'), by: 'loop' }),
  objective: ({ unlit, total }) => ({
    order: 'Loop round each pyre',
    ...counted(total - unlit.length, total),
  }),
};
