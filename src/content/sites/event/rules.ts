import {
  dist2,
  game,
  Juice,
  ship,
  showEffect,
  Sig,
  world,
  type WorldSites,
} from '../../../engine/index.ts';
import { catalog } from '../../../game/catalog/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { rowOf } from '../../../game/catalog/table.ts';
import { keepWhere } from '../../../game/lists.ts';
import { spinWheel, turnWheel } from '../../../game/progress/wheel.ts';
import { isShipWithin, spend } from '../../../game/world/features.ts';
import { chargeRing } from '../../../game/world/rings.ts';
import type { PrizeId } from '../../prizes.ts';

/** What an event's ring can hold: a prize, or a spin of the wheel. */
export const EVENT_KINDS: readonly (PrizeId | 'wheel')[] = [
  'level',
  'weaponBox',
  'purge',
  'starPower',
  'wheel',
];

const CHARGE_SECONDS = 3;
/** The events within `reach` get a marker, the nearest `most` of them, looked for every few steps. */
const MARKERS = { reach: 1500, most: 2, everySteps: 15 };

function stepEvent(ring: WorldSites['events'][number]): boolean {
  if (!chargeRing(ring, CHARGE_SECONDS)) return true;
  if (ring.kind === 'wheel') spinWheel();
  else rowOf(catalog.prizes, ring.kind).give();
  if (ring.kind === 'starPower') showEffect('starPower', ring, ring.radius, event.color);
  Juice.fire('event_done');
  Sig.fire('event_charged');
  return spend(ring, 'event');
}

function markNearest(): void {
  world.eventStars = world.events
    .filter((ring) => isShipWithin(ring, MARKERS.reach))
    .sort((a, b) => dist2(a, ship) - dist2(b, ship))
    .slice(0, MARKERS.most)
    .map(({ x, y, kind }) => ({ x, y, kind }));
}

/** Charges the event rings, turns the wheel, and keeps the markers on the nearest events. */
function updateEvents(): void {
  const count = world.events.length;
  keepWhere(world.events, stepEvent);
  turnWheel();
  if (world.events.length < count || game._simFrame % MARKERS.everySteps === 0) markNearest();
}

export const event: SiteRules = {
  order: 1,
  name: 'Star Ring',
  description: 'Stay inside to charge it for its prize.',
  color: 0xffd25a,
  chance: 0.6,
  build(plot, at) {
    plot.contents.events.push({
      ...plot.feature(at, 135),
      kind: plot.pick(EVENT_KINDS),
      charge: 0,
    });
  },
  step: updateEvents,
};
