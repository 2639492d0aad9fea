import type { Layer, Sting } from '../../engine/index.ts';

/** A weapon's sound, at most once in `gap` seconds. Weapons fire all the time, so it gives way to any other. */
export function weaponVoice(gap: number, ...layers: Layer[]): Sting {
  return { priority: 1, gap, layers };
}

/** An enemy's sound. It is a warning, so it outranks the weapons. */
export function enemyVoice(gap: number, ...layers: Layer[]): Sting {
  return { priority: 3, gap, layers };
}

/** The sound of a hull's own rule. It tells the pilot something, so it outranks the weapons. */
export function hullVoice(gap: number, ...layers: Layer[]): Sting {
  return { priority: 3, gap, isSteady: true, layers };
}
