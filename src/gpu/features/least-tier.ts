import { type Tier, TIERS } from '../frame/tiers.ts';

/** How to make a feature that a weak device can do without. */
export interface TierOptions {
  /** On a tier below this it does nothing. `'low'` unless given. */
  leastTier?: Tier;
}

/** The test of whether a feature runs on a tier. Throws if `leastTier` is no tier. */
export function tierTest({ leastTier = 'low' }: TierOptions): (tier: Tier) => boolean {
  const tiers = Object.keys(TIERS);
  if (!tiers.includes(leastTier))
    throw new TypeError(`leastTier is "low", "medium" or "high", not "${leastTier}".`);
  return (tier) => tiers.indexOf(tier) >= tiers.indexOf(leastTier);
}
