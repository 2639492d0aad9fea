import { rand, type Rng, weightedPick } from '../math/index.ts';
import { validate } from '../misuse.ts';
import { registerState } from '../registry/index.ts';

/** One entry of a weighted list, such as a loot table. */
export interface PoolRow {
  poolId: string;
  entryId: string;
  /** Its chance against the others in its pool. At 0 or less it is never picked. */
  weight: number;
}

let pools = new Map<string, PoolRow[]>();

const weightOf = (row: PoolRow): number => row.weight;

/** Named weighted lists. They are content, so they outlast a run. */
export const PoolManager = {
  /** Replaces every pool with copies of these rows. */
  init(rows: readonly PoolRow[]): void {
    validate(
      rows.every((row) => Number.isFinite(row.weight)),
      'PoolManager.init needs a finite weight in every row.',
    );
    pools.clear();
    for (const row of rows) {
      const pool = pools.get(row.poolId) ?? [];
      pool.push({ ...row });
      pools.set(row.poolId, pool);
    }
  },

  /** Whether any row names this pool. */
  has(poolId: string): boolean {
    return pools.has(poolId);
  },

  /** A pool's rows in the order given; none for an unknown pool. */
  getAll(poolId: string): readonly Readonly<PoolRow>[] {
    return pools.get(poolId) ?? [];
  },

  /** One entry's id, by weight; undefined if the pool has nothing to give. */
  pick(poolId: string, rng: Rng = rand): string | undefined {
    return weightedPick(PoolManager.getAll(poolId), weightOf, rng)?.entryId;
  },

  /** The ids of `count` different entries, by weight; fewer if the pool runs out. */
  pickN(poolId: string, count: number, rng: Rng = rand): string[] {
    const picked: string[] = [];
    let left = PoolManager.getAll(poolId);
    while (picked.length < count) {
      const row = weightedPick(left, weightOf, rng);
      if (!row) break;
      picked.push(row.entryId);
      left = left.filter(({ entryId }) => entryId !== row.entryId);
    }
    return picked;
  },
};

registerState('PoolManager', { save: () => pools, load: (saved) => (pools = saved) });
