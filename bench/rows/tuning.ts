import type { Page } from 'playwright';
import { hideGpuName } from '../../scripts/browser/hidden-gpu.ts';
import type { Row } from '../lib/row.ts';

const PLAYABLE_FPS = 24;
const SAMPLE_MS = 250;

interface Sample {
  /** Since the game was ready. */
  seconds: number;
  frame: number;
  tier: string | null;
}

/** Opens the title, and reads its status every `SAMPLE_MS` for so many seconds after it is ready. */
async function watch(page: Page, url: string, seconds: number): Promise<Sample[]> {
  await page.goto(url);
  return page.evaluate<Sample[]>(`starwake.ready.then(async () => {
    const start = performance.now();
    const samples = [];
    do {
      const { frame, tier } = starwake.status();
      samples.push({ seconds: (performance.now() - start) / 1000, frame, tier });
      await new Promise((resolve) => setTimeout(resolve, ${SAMPLE_MS}));
    } while (samples.at(-1).seconds < ${seconds});
    return samples;
  })`);
}

/** When the first whole second at a playable rate begins. */
function secondsToPlayable(samples: readonly Sample[]): number {
  const first = samples.find((from) => {
    const to = samples.find(({ seconds }) => seconds >= from.seconds + 1);
    return to && (to.frame - from.frame) / (to.seconds - from.seconds) >= PLAYABLE_FPS;
  });
  return first?.seconds ?? Infinity;
}

/** The tiers that drew, in order. */
const tiersOf = (samples: readonly Sample[]): string[] =>
  samples.flatMap(({ tier }) => tier ?? []).filter((tier, i, all) => tier !== all[i - 1]);

export const WEAK_GPU: Row = {
  about: 'The software GPU under the name "Apple GPU", on a first visit and on the next',
  async run({ pages, report, span }) {
    const page = await pages.open('nothing');
    await hideGpuName(page);
    const first = await watch(page, await pages.url(), span(16));
    report.atMost('From ready to 24 fps, s', secondsToPlayable(first), 8);
    report.note('Tiers', tiersOf(first).join(' '));
    const next = await watch(page, await pages.url(), span(6));
    report.note('The same on the next visit, s', secondsToPlayable(next));
    report.atMost('Changes of tier on the next visit', tiersOf(next).length - 1, 0);
  },
};

export const STRONG_GPU: Row = {
  about: 'The same name, in a picture so small and bare that the software GPU is a strong one',
  async run({ pages, report, span }) {
    const page = await pages.open('nothing', { width: 160, height: 90 });
    await hideGpuName(page);
    const url = `${await pages.url()}?noParticles&noBackground&noPostFx`;
    const samples = await watch(page, url, span(40));
    const high = samples.find(({ tier }) => tier === 'high');
    report.atMost('From ready to the high tier, s', high?.seconds ?? Infinity, 30);
    report.atMost('Changes of tier in 40 s', tiersOf(samples).length - 1, 1);
  },
};
