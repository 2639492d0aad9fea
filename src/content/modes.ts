import type { ModeDef } from '../game/catalog/rows.ts';

const PLAIN = { knobs: { health: 1, speed: 1, spawnRate: 1 }, pace: 1, salvage: 1 };

const TABLE = {
  standard: { ...PLAIN, name: 'Standard', description: 'Five sectors, and a boss at the end.' },
  hard: {
    name: 'Hard',
    description:
      'Faster, with more and tougher enemies and no repairs between sectors. Half as much salvage again.',
    knobs: { health: 1.35, speed: 1.08, spawnRate: 1.25 },
    pace: 1.1,
    salvage: 1.5,
  },
  daily: {
    ...PLAIN,
    name: 'Daily',
    description: 'The same sectors and two mutators for everyone, until midnight UTC.',
  },
  horde: {
    ...PLAIN,
    name: 'Horde',
    description: 'The swarm grows to 20,000. A boss every five minutes, and a finale at twenty.',
  },
} satisfies Record<string, ModeDef>;

/** The id of a mode. */
export type ModeId = keyof typeof TABLE;

/** Every mode. */
export const MODES: Record<ModeId, ModeDef> = TABLE;

/** The mode of a run that names none. */
export const FIRST_MODE: ModeId = 'standard';

/** The seed of the daily run on the UTC day that holds a moment. */
export function dailySeed(moment: { toISOString(): string }): string {
  return `daily-${moment.toISOString().slice(0, 'yyyy-mm-dd'.length)}`;
}
