import type { StatCardDef } from '../game/catalog/perk.ts';
import { TRADES } from './perks/trades.ts';
import { UPGRADES } from './perks/upgrades.ts';

/** The id of a stat card. */
export type StatCardId = keyof typeof UPGRADES | keyof typeof TRADES;

/** Every stat card. */
export const STAT_CARDS: Record<StatCardId, StatCardDef> = { ...UPGRADES, ...TRADES };
