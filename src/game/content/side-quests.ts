import type { SignalContext, SignalName } from '../../engine/core/signals.ts';
import type { Bonuses } from '../../engine/core/state/index.ts';

/** An optional task: to make a signal come often enough. */
export interface SideQuestDef {
  /** What to do, for the number needed. */
  order(needed: number): string;
  on: SignalName;
  /** What a signal adds to the count; 1 if not given. */
  worth?(signal: SignalContext): number;
  needed(sector: number): number;
  /** The bonus that it raises. */
  bonus: keyof Bonuses;
}

/** What a side quest adds to its bonus, for the rest of the run. */
export const SIDE_QUEST_BONUS = 0.15;

const TABLE = {
  plough: {
    order: (needed) => `Ram ${needed} enemies`,
    on: 'ram',
    worth: ({ num2: victims }) => victims,
    needed: (sector) => 25 * sector,
    bonus: 'xp',
  },
  stargazer: {
    order: (needed) => `Catch ${needed} comets`,
    on: 'comet_caught',
    needed: () => 2,
    bonus: 'xp',
  },
  pilgrim: {
    order: (needed) => `Charge ${needed} star rings`,
    on: 'event_charged',
    needed: () => 2,
    bonus: 'xp',
  },
  headhunter: {
    order: (needed) => `Kill ${needed} elites`,
    on: 'elite_killed',
    needed: () => 2,
    bonus: 'salvage',
  },
  looter: {
    order: (needed) => `Collect ${needed} gems`,
    on: 'gem_collected',
    needed: () => 10,
    bonus: 'salvage',
  },
} satisfies Record<string, SideQuestDef>;

/** Every side quest. */
export const SIDE_QUESTS: Record<keyof typeof TABLE, SideQuestDef> = TABLE;
