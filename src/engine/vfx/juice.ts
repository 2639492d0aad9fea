import { SIM_DT } from '../core/config/index.ts';
import { ship } from '../core/state/index.ts';
import { JUICE_TABLE, type JuiceEvent } from './juice-table.ts';
import { Particles } from './particles.ts';
import { queueSound } from './sounds.ts';

const SPARK = { color: 0xc8dcff, life: 60 * SIM_DT, speed: 60 };

/** Marks a moment of play with a burst at the ship and a sting. */
export const Juice = {
  /** Queues the event's burst and sound. An unknown name does nothing. */
  fire(event: JuiceEvent): void {
    if (!Object.hasOwn(JUICE_TABLE, event)) return;
    Particles.burst(ship, JUICE_TABLE[event].particles, SPARK);
    queueSound(event);
  },
};
