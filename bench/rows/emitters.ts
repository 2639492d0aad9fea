import { median } from 'd3-array';
import type { Row } from '../lib/row.ts';
import type { Feature } from '../workloads/emitters.ts';

const ENTRY = 'bench/workloads/emitters.ts';
const BACKENDS = ['webgpu', 'webgl2'] as const;
const FEATURES: Feature[] = [
  'dots',
  'curves',
  'curl',
  'collision, 16 obstacles',
  'children',
  'images',
];

/** The median time, if about as many particles were alive as should have been. */
function checked({ ms, live }: { ms: number[]; live: number }, expected: number): number {
  if (Math.abs(live / expected - 1) > 0.2) throw new Error(`${live} of ${expected} were alive.`);
  return median(ms)!;
}

export const EMITTERS: Row = {
  about: "A stage's JavaScript with 1,000 moving emitters",
  async run({ pages, report, things, span }) {
    const page = await pages.run('webgpu', ENTRY);
    const count = things(1000);
    for (const backend of BACKENDS) {
      for (const kinds of [1, 20, 1000]) {
        const timed = await page.evaluate((all) => window.emitters.plays(...all), [
          backend,
          count,
          kinds,
          span(200),
        ] as const);
        const what = `${backend}, ${kinds} different, ms`;
        const ms = checked(timed, 5.5 * count);
        if (kinds < 1000) report.atMost(what, ms, 1);
        else report.note(what, ms);
      }
    }
  },
};

export const EMITTER_FEATURES: Row = {
  about: 'The frame of 100,000 particles with each feature',
  async run({ pages, report, things, span }) {
    const page = await pages.run('webgpu', ENTRY);
    const count = things(100_000);
    for (const feature of FEATURES) {
      for (const backend of BACKENDS) {
        const timed = await page.evaluate((all) => window.emitters.feature(...all), [
          backend,
          feature,
          count,
          span(7),
        ] as const);
        report.note(`${feature} on ${backend}, ms`, checked(timed, count));
      }
    }
  },
};
