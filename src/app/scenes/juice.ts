import { game } from '../../engine/core/state/index.ts';
import { JUICE_TABLE } from '../../engine/vfx/juice-table.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { MAX_MOTES, moteBudget, type Scene } from './scene.ts';
import { showRules } from './staging.ts';

const EVENTS = idsOf(JUICE_TABLE);
/** Steps from one event to the next: long enough for a burst to die away. */
const STEPS_PER_EVENT = 80;

/** Every Juice event in turn, with its name. Its count is of motes. */
export const JUICE: Scene = {
  maxCount: MAX_MOTES,
  open: ({ count, ui, controls }) => ({
    source: controls,
    budget: moteBudget(count),
    rules: showRules({
      step() {
        if (game._simFrame % STEPS_PER_EVENT !== 0) return;
        const event = EVENTS[(game._simFrame / STEPS_PER_EVENT) % EVENTS.length]!;
        const { particles } = JUICE_TABLE[event];
        Juice.fire(event);
        ui.setCaption(`${event} · ${particles === 0 ? 'sound only' : `${particles} particles`}`);
      },
    }),
  }),
};
