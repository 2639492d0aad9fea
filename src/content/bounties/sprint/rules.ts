import { along, type Point, randTo, TAU } from '../../../engine/index.ts';
import type { BountyRules } from '../../../game/catalog/bounty.ts';
import { isRamming } from '../../../game/combat/contact.ts';
import { counted, goalAt, tickOff } from '../../../game/missions/kit.ts';
import { isTouching } from '../../../game/world/features.ts';

/** The size of a pane, and how far it is from the clearing's middle. */
export const PANE = { radius: 56, distance: 280 } as const;

/** Each pane is this share of a turn on from the last, so that the course is a star. */
const STRIDE = 0.382;

/** The panes that are left, in order, of `total`. */
export interface Sprint {
  panes: Point[];
  total: number;
}

/** Panes that only a ram breaks, and more of them than one boost can reach. */
export const sprint: BountyRules<Sprint> = {
  order: 3,
  name: 'Sprint',
  description: 'Smash a course of panes in order, each at ramming speed. Mind your heat.',
  seconds: 35,
  plan(clearing, tier) {
    const first = randTo(TAU);
    const total = 2 + 2 * tier;
    const panes = Array.from({ length: total }, (_, i) =>
      along(clearing, first + TAU * STRIDE * i, PANE.distance),
    );
    return { panes, total };
  },
  step({ panes }) {
    if (isRamming() && isTouching(panes[0]!, PANE.radius))
      tickOff(panes.shift()!, PANE.radius, 'crate_break');
    return panes.length === 0;
  },
  goal: ({ panes }) => ({ ...goalAt(panes[0]!, PANE.radius, 'attack'), by: 'ram' }),
  objective: ({ panes, total }) => ({
    order: 'Boost through each pane',
    ...counted(total - panes.length, total),
  }),
};
