// The rows that watch the built game itself.

import type { Page } from 'playwright';
import type { Offer } from '../../scripts/browser/chromium.ts';
import { crank, rush, skip } from '../../scripts/browser/hand-crank.ts';
import { interleave, mean, median, show } from '../lib/figures.ts';
import { allocatedBytes, openGame, requireStatus, timeFrames } from '../lib/game-page.ts';
import type { Row, Run } from '../lib/row.ts';

/** The scene is played so many times, for so many seconds, before the frames that count. */
const LATE = { plays: 6, seconds: 45, enemies: 900 };
const PHONE = { viewport: { width: 844, height: 390 }, slowdown: 4, enemies: 2000 };
/** The most by which two times may differ and still be called level. */
const LEVEL = 1.5;

/** The horde on the low tier, under way. Its pixels are few: the rows that use it count no GPU time. */
async function openHorde(
  { pages, things, span }: Run,
  enemies: number,
  viewport?: typeof PHONE.viewport,
): Promise<Page> {
  const query = `scene=horde&count=${things(enemies)}&quality=low&dpr=0.25`;
  const page = await openGame(pages, 'webgl2', query, viewport);
  await skip(page, span(5));
  await requireStatus(page, { phase: 'playing', tier: 'low' });
  const { enemies: alive } = await page.evaluate(() => window.starwake.status());
  if (alive < things(enemies)) throw new Error(`The horde has only ${alive} enemies.`);
  return page;
}

export const SCRIPT: Row = {
  about: 'JavaScript in a whole frame of ?scene=sparks (WebGPU)',
  async run({ pages, report, rounds, things, span }) {
    const samplers: Record<string, () => Promise<number[]>> = {};
    for (const count of [10_000, 100_000, 4_000_000].map(things)) {
      const page = await openGame(pages, 'webgpu', `scene=sparks&count=${count}&quality=high`);
      // Until V8 has compiled the frame's code, a frame takes half as long again.
      await rush(page, span(20));
      await timeFrames(page, span(count > 100_000 ? 20 : 200), 60);
      await requireStatus(page, { backend: 'webgpu', particles: count });
      samplers[show(count)] = () => timeFrames(page, span(3), 60);
    }
    const ms = await interleave(rounds, samplers);
    for (const [count, value] of Object.entries(ms))
      report.atMost(`JavaScript ms, ${count} sparks`, value, 0.5);
    report.atMost(
      'JavaScript at the most sparks ÷ the fewest',
      ms[show(things(4_000_000))]! / ms[show(things(10_000))]!,
      LEVEL,
    );
  },
};

export const GARBAGE: Row = {
  about: 'Bytes allocated in a frame of ?scene=late, the autopilot included',
  async run(run) {
    const page = await openGame(run.pages, 'webgl2', 'scene=late&quality=low&dpr=0.25');
    // Code that is not yet optimised allocates its numbers, and a real late game has run for longer still.
    for (let play = 0; play < run.span(LATE.plays); play++) {
      await page.evaluate(() => window.starwake.engine.startNewGame({ seed: 'bench' }));
      await rush(page, run.span(LATE.seconds));
    }
    const frames = run.span(180);
    const { total, byFunction } = await allocatedBytes(
      page,
      () => crank(page, frames / 60, 60),
      true,
    );
    await requireStatus(page, { phase: 'playing' });
    const { enemies } = await page.evaluate(() => window.starwake.status());
    run.report.atLeast('Enemies in the late sector', enemies, LATE.enemies);
    run.report.atMost('Garbage, KB a frame', total / frames / 1000, 20);
    for (const [place, bytes] of [...byFunction].sort((a, b) => b[1] - a[1]).slice(0, 12))
      run.report.note(`  in ${place}`, bytes / frames / 1000);
  },
};

export const HEAP: Row = {
  about: 'The JavaScript heap with 20,000 enemies',
  async run(run) {
    const page = await openHorde(run, 20_000);
    await crank(page, run.span(10) / 60, 60);
    const devtools = await page.context().newCDPSession(page);
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    run.report.atMost('Heap in use, garbage and all, MB', usedSize / 1e6, 150);
    run.report.note('Typed arrays besides, MB', backingStorageSize / 1e6);
  },
};

/** The first sector in real time, once the governor has settled: two readings, some seconds apart. */
async function watchRun(
  { pages, span }: Run,
  offers: Offer,
): Promise<Record<'fps' | 'speed' | 'scale' | 'motes', number>> {
  const page = await pages.open(offers);
  await page.goto(`${await pages.url()}?autoplay&seed=bench`);
  await page.evaluate(() => window.starwake.ready);
  const readAfter = async (seconds: number) => {
    await page.waitForTimeout(1000 * span(seconds));
    return page.evaluate(() => {
      const { game, diagGetPerfSnapshot } = window.starwake.engine;
      const motes = diagGetPerfSnapshot().particles?.kinds.find(
        ({ name }) => name === 'dust',
      )?.live;
      return {
        ...window.starwake.status(),
        motes,
        played: game.uiTime,
        seconds: performance.now() / 1000,
      };
    });
  };
  const first = await readAfter(18);
  const last = await readAfter(10);
  await requireStatus(page, { backend: 'webgl2' });
  if (last.simFrame <= first.simFrame) throw new Error('The run did not go on.');
  if (pages.errors.length > 0) throw new Error(pages.errors[0]);
  await pages.closeBrowser();
  const seconds = last.seconds - first.seconds;
  return {
    fps: (last.frame - first.frame) / seconds,
    // Steps would not do: a freeze or a card takes none, on any machine.
    speed: (last.played - first.played) / seconds,
    scale: last.scale,
    motes: last.motes ?? 0,
  };
}

export const NO_GPU: Row = {
  about: 'Default settings with no GPU, in real time, once the governor has settled',
  async run(run) {
    const { report } = run;
    const { fps, speed, scale, motes } = await watchRun(run, 'nothing');
    report.atLeast('Frames finished a second', fps, 30);
    report.atLeast('Share of real time that the loop played', speed, 0.98);
    report.atLeast('Resolution', scale, 0.5);
    report.atLeast('Motes', motes, 10_000);
    report.note(
      'Frames a second if SwiftShader composites too',
      (await watchRun(run, 'webgl2')).fps,
    );
  },
};

export const SLOW_PHONE: Row = {
  about: `The low tier at 30 Hz with ${show(PHONE.enemies)} enemies, on a CPU throttled ${PHONE.slowdown}×`,
  async run(run) {
    const page = await openHorde(run, PHONE.enemies, PHONE.viewport);
    await timeFrames(page, run.span(120), 30);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: PHONE.slowdown });
    const costs = await timeFrames(page, run.rounds * run.span(10), 30);
    await requireStatus(page, { phase: 'playing' });
    run.report.atMost('JavaScript on a slow phone, median ms', median(costs), 16);
    run.report.note('The same, mean', mean(costs));
  },
};
