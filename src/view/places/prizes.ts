import type { SpriteId } from '../art/atlas.ts';

const PRIZE_SPRITES: Partial<Record<string, SpriteId>> = {
  level: 'levelPrize',
  weaponBox: 'weaponBox',
  purge: 'purgePrize',
  wheel: 'wheelPrize',
};

/** The emblem of what an event's ring gives. */
export function prizeSprite(kind: string): SpriteId {
  return PRIZE_SPRITES[kind] ?? 'star';
}
