import type { SideQuestDef } from '../game/catalog/rows.ts';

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
