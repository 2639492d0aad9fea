import { SIM_DT } from '../../../engine/core/config/index.ts';
import { dist2, randInt } from '../../../engine/core/math/index.ts';
import { Sig } from '../../../engine/core/signals.ts';
import { game, ship, world, type WorldSites } from '../../../engine/core/state/index.ts';
import { showEffect } from '../../../engine/vfx/effects.ts';
import { Juice } from '../../../engine/vfx/juice.ts';
import { PRIZES, WHEEL_SLOTS } from '../../content/prizes.ts';
import { SITES } from '../../content/sites.ts';
import { rowOf } from '../../content/table.ts';
import { keepWhere } from '../../lists.ts';
import { chargeRing } from '../rings.ts';
import { isShipWithin, spend } from './kit.ts';

/** The seconds for which the wheel of fortune turns, and then shows what it gave. */
export const WHEEL = { spin: 2.6, linger: 1.8 } as const;

const CHARGE_SECONDS = 3;
/** The events within `reach` get a marker, the nearest `most` of them, looked for every few steps. */
const MARKERS = { reach: 1500, most: 2, everySteps: 15 };

/** Gives the wheel's prize now, if it is still turning. */
export function stopWheel(): void {
  const { wheel } = game;
  if (!wheel || wheel.isPaid) return;
  wheel.isPaid = true;
  wheel.age = WHEEL.spin;
  PRIZES[WHEEL_SLOTS[wheel.slot]!].give();
  Juice.fire('event_done');
}

function spinWheel(): void {
  stopWheel();
  game.wheel = { slot: randInt(0, WHEEL_SLOTS.length - 1), age: 0, isPaid: false };
}

function turnWheel(): void {
  if (!game.wheel) return;
  game.wheel.age += SIM_DT;
  if (game.wheel.age >= WHEEL.spin) stopWheel();
  if (game.wheel.age >= WHEEL.spin + WHEEL.linger) game.wheel = null;
}

function stepEvent(event: WorldSites['events'][number]): boolean {
  if (!chargeRing(event, CHARGE_SECONDS)) return true;
  if (event.kind === 'wheel') spinWheel();
  else rowOf(PRIZES, event.kind).give();
  if (event.kind === 'starPower') showEffect('starPower', event, event.radius, SITES.event.color);
  Juice.fire('event_done');
  Sig.fire('event_charged');
  return spend(event, 'event');
}

function surveySites(): void {
  world.eventStars = world.events
    .filter((event) => isShipWithin(event, MARKERS.reach))
    .sort((a, b) => dist2(a, ship) - dist2(b, ship))
    .slice(0, MARKERS.most)
    .map(({ x, y, kind }) => ({ x, y, kind }));
  for (const site of world.locations)
    if (isShipWithin(site, 2 * site.radius)) game.found.add(site.kind);
}

/** Charges the event rings, turns the wheel, and keeps the markers on the nearest events. */
export function updateEvents(): void {
  const count = world.events.length;
  keepWhere(world.events, stepEvent);
  turnWheel();
  if (world.events.length < count || game._simFrame % MARKERS.everySteps === 0) surveySites();
}
