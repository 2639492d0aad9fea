import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveSite } from '../../scripts/browser/site.ts';
import { ROOT } from '../lib/bundle.ts';
import { interleave, median } from '../lib/figures.ts';
import type { Pages } from '../lib/pages.ts';
import type { Row } from '../lib/row.ts';

/** The commit of 0.1.0. */
const RELEASED = '9d3eef8';

/** Source text, so that no compiler adds to it. */
const UNTIL_READY = `starwake.ready.then(async () => {
  const ms = performance.now();
  await new Promise((resolve) => setTimeout(resolve));
  const tasks = new PerformanceObserver(() => {});
  tasks.observe({ type: 'longtask', buffered: true });
  const early = tasks.takeRecords().filter((task) => task.startTime < ms);
  return { ms, longestTask: Math.max(0, ...early.map((task) => task.duration)) };
})`;

/** A built checkout of 0.1.0, which is kept for the next run. */
function buildReleased(): string {
  const folder = join(tmpdir(), `starwake-${RELEASED}`);
  if (existsSync(join(folder, 'dist/lib/cli.js'))) return folder;
  rmSync(folder, { recursive: true, force: true });
  execSync(`git clone -q --no-checkout . "${folder}"`, { cwd: ROOT });
  // An earlier row's bundling sets NODE_ENV, under which npm would leave out the build's tools.
  execSync(`git checkout -q ${RELEASED} && npm ci --include=dev && npm run build`, { cwd: folder });
  return folder;
}

/** Opens a site in a browser that has just started, and so has cached nothing, not even a shader. */
async function visit(pages: Pages, url: string): Promise<{ ms: number; longestTask: number }> {
  const page = await pages.open('nothing');
  await page.goto(url);
  const times = await page.evaluate<{ ms: number; longestTask: number }>(UNTIL_READY);
  if (pages.errors.length > 0) throw new Error(pages.errors[0]);
  await pages.closeBrowser();
  return times;
}

export const FIRST_VISIT: Row = {
  about: 'From navigation to ready, with nothing cached and no GPU, beside 0.1.0',
  async run({ pages, report, rounds }) {
    const released = await serveSite(buildReleased());
    const longestTasks: number[] = [];
    const { now, before } = await interleave(rounds, {
      async now() {
        const { ms, longestTask } = await visit(pages, await pages.url());
        longestTasks.push(longestTask);
        return [ms];
      },
      before: async () => [(await visit(pages, released.url)).ms],
    }).finally(() => released.close());
    report.note('0.1.0, ms', before);
    report.note('This build, ms', now);
    report.atMost('÷ 0.1.0', now / before, 0.5);
    report.atMost('The longest task, ms', median(longestTasks), 100);
  },
};
