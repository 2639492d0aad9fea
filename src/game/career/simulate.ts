import * as v from 'valibot';
import { type FeatId, FIRST_HULL, HULLS } from '../../content/index.ts';
import { idsOf } from '../catalog/table.ts';
import { awardFeats } from './feats.ts';
import { buyHull, priceOf } from './hulls.ts';
import { rungOf } from './ladder.ts';
import type { RunResult } from './result.ts';
import { beginRun, recordRun } from './runs.ts';
import { CAREER } from './schema.ts';

/** What one run of a career brought. */
export interface CareerStep {
  feats: FeatId[];
  /** The hulls that its salvage completed the price of. */
  bought: string[];
}

/**
 * What a new player would earn from these results, run by run, buying each hull as soon as they can.
 * A result above the rung that its hull has reached counts as flown on that rung.
 */
export function simulateCareer(results: readonly RunResult[]): CareerStep[] {
  const career = v.parse(CAREER, { salvage: 0 });
  const byPrice = idsOf(HULLS).sort((a, b) => priceOf(a) - priceOf(b));
  return results.map((result, place) => {
    const { hull = FIRST_HULL, rung = 1 } = result.runDef;
    const runDef = { ...result.runDef, rung: rungOf({ ...career, rung }, hull) };
    const id = String(place);
    const owned = career.unlocked.length;
    beginRun(career, id, runDef);
    recordRun(career, { ...result, runDef, id });
    for (const each of byPrice) buyHull(career, each);
    return { feats: awardFeats(career), bought: career.unlocked.slice(owned) };
  });
}
