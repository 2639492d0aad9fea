import { bundle, importScript } from '../lib/bundle.ts';
import { interleave } from '../lib/figures.ts';
import type { Row } from '../lib/row.ts';
import type * as Horde from '../workloads/horde.ts';
import type * as MapGrid from '../workloads/map-grid.ts';

/** By then the crowd has closed on the ship, and the code is optimised. */
const WARM_UP_STEPS = 300;
const STEPS_A_ROUND = 25;

export const STEP: Row = {
  about: 'A whole step with four maxed weapons, in Node, beside a Map grid that only separates',
  async run({ report, rounds, things, span }) {
    const horde = (await bundle('bench/workloads/horde.ts', 'es')).script;
    const grid = (await bundle('bench/workloads/map-grid.ts', 'es')).script;
    const openHorde = async (count: number): Promise<() => number> =>
      (await importScript<typeof Horde>(horde)).openHorde(things(count));
    const warmed = (step: () => number, steps: number): (() => number[]) => {
      for (let i = 0; i < span(steps); i++) step();
      return () => Array.from({ length: span(STEPS_A_ROUND) }, step);
    };

    const ms = await interleave(rounds, {
      '2,000 enemies': warmed(await openHorde(2000), WARM_UP_STEPS),
      '20,000 enemies': warmed(await openHorde(20_000), WARM_UP_STEPS),
      'Map grid of 20,000': warmed(
        (await importScript<typeof MapGrid>(grid)).openMapGrid(things(20_000)),
        STEPS_A_ROUND,
      ),
    });
    for (const [name, value] of Object.entries(ms)) report.note(`${name}, ms a step`, value);
    report.atMost(
      '20,000 enemies ÷ the Map grid',
      ms['20,000 enemies'] / ms['Map grid of 20,000'],
      0.4,
    );
    report.atMost('20,000 enemies ÷ 2,000', ms['20,000 enemies'] / ms['2,000 enemies'], 12);
  },
};
