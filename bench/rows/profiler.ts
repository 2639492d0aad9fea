import { mean } from '../lib/figures.ts';
import { allocatedBytes } from '../lib/game-page.ts';
import type { Row } from '../lib/row.ts';
import type * as Profiler from '../workloads/profiler.ts';

declare const bench: typeof Profiler;

const BUDGET_MS: Record<Profiler.View, number> = { shut: 0.05, compact: 0.5, expanded: 0.5 };
const WARM_UP_FRAMES = 120;
const FRAMES_A_ROUND = 40;
const SPUN_FRAMES = 20_000;

export const PROFILER: Row = {
  about: 'What the profiler costs a busy frame',
  async run({ pages, report, rounds, span }) {
    const page = await pages.run('webgl2', 'bench/workloads/profiler.ts');
    const spin = (): Promise<void> => page.evaluate((frames) => bench.spin(frames), SPUN_FRAMES);
    await spin();
    report.note('Bytes allocated a frame', (await allocatedBytes(page, spin)).total / SPUN_FRAMES);

    for (const view of ['shut', 'compact', 'expanded'] as const) {
      const measure = (frames: number): Promise<number[]> =>
        page.evaluate(([shown, count]) => bench.measure(shown, count), [view, frames] as const);
      await measure(span(WARM_UP_FRAMES));
      // The overlay is redrawn in only some frames, which a median would miss.
      const costs = await measure(rounds * span(FRAMES_A_ROUND));
      report.atMost(`Overlay ${view}, mean ms`, mean(costs), BUDGET_MS[view]);
    }
  },
};
