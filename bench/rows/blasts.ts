import { bundle, importScript } from '../lib/bundle.ts';
import { median } from '../lib/figures.ts';
import type { Row } from '../lib/row.ts';
import type * as Horde from '../workloads/horde.ts';

/** Steps for the crowd to close on the ship, at first and after each blast; and steps that outlast a wave. */
const WARM_UP_STEPS = 300;
const REGROUP_STEPS = 240;
const BLAST_STEPS = 110;

export const BLASTS: Row = {
  about: 'The longest step of a loop’s fire and of a Purge among 20,000 enemies, beside the median',
  async run({ report, rounds, things, span }) {
    const { script } = await bundle('bench/workloads/horde.ts', 'es');
    const { openHorde, BLASTS: blasts, kills } = await importScript<typeof Horde>(script);
    // A step settles only so many deaths, so some of a blast's dead may still be waiting.
    const step = await openHorde(things(20_000), things(19_000));
    const timeSteps = (count: number): number[] => Array.from({ length: count }, step);
    timeSteps(span(WARM_UP_STEPS));

    for (const [name, setOff] of Object.entries(blasts)) {
      const samples = Array.from({ length: rounds }, () => {
        const usual = median(timeSteps(span(REGROUP_STEPS)));
        const before = kills();
        const start = performance.now();
        setOff();
        const lighting = performance.now() - start;
        const [first, ...rest] = timeSteps(BLAST_STEPS);
        return { usual, longest: Math.max(lighting + first!, ...rest), killed: kills() - before };
      });
      const killed = median(samples.map((sample) => sample.killed));
      if (killed === 0) throw new Error(`${name} killed nothing.`);
      report.note(`${name}, kills`, killed);
      report.note(
        `${name}, ms of the median step before it`,
        median(samples.map(({ usual }) => usual)),
      );
      report.atMost(
        `${name}, the longest step ÷ the median`,
        median(samples.map(({ longest, usual }) => longest / usual)),
        3,
      );
    }
  },
};
