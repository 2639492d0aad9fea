import { game, Juice, randInt, SIM_DT } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';

/** The seconds for which the wheel of fortune turns, and then shows what it gave. */
export const WHEEL = { spin: 2.6, linger: 1.8 } as const;

/** Gives the wheel's prize now, if it is still turning. */
export function stopWheel(): void {
  const { wheel } = game;
  if (!wheel || wheel.isPaid) return;
  wheel.isPaid = true;
  wheel.age = WHEEL.spin;
  rowOf(catalog.prizes, catalog.wheelSlots[wheel.slot]!).give();
  Juice.fire('event_done');
}

/** Starts the wheel, after paying out any earlier spin. */
export function spinWheel(): void {
  stopWheel();
  game.wheel = { slot: randInt(0, catalog.wheelSlots.length - 1), age: 0, isPaid: false };
}

/** One step of the wheel of fortune. */
export function turnWheel(): void {
  if (!game.wheel) return;
  game.wheel.age += SIM_DT;
  if (game.wheel.age >= WHEEL.spin) stopWheel();
  if (game.wheel.age >= WHEEL.spin + WHEEL.linger) game.wheel = null;
}
