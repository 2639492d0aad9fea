// What the fluid, the fire and the lights add to the game's frame: two pages play one run, and one has them off.

import type { Page } from 'playwright';
import { skip } from '../../scripts/browser/hand-crank.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import { interleave, mean, show } from '../lib/figures.ts';
import { openGame, pressSwitch, requireStatus } from '../lib/game-page.ts';
import type { Row, Run } from '../lib/row.ts';

/** The most that they may add, as a share of the frame without them. */
const MOST_ADDED = { high: 0.4, medium: 0.5 };
const FEATURES = ['fluid', 'fire', 'lights'];
/** A pass of each, which must run in the one page and not in the other. */
const PASSES = ['fluid advect', 'flames', 'lights'];
/** The seconds of the pictures that let the fire spread before any is timed. */
const WARM_UP = [0.1, 0.1, 0.1];
/** At 60 Hz the fluid steps in every other picture, so they are timed in pairs. */
const PAIR = [1 / 60, 1 / 60];
/** A loop must have caught within this many seconds of the scene. */
const PATIENCE = 30;

/**
 * Draws one picture, and gives the ms from the end of its JavaScript until the GPU has finished it.
 * It is source text, so that no compiler adds to it.
 */
const timePicture = (seconds: number): string => `(async () => {
  const canvas = document.querySelector('canvas');
  const { frame } = starwake.status();
  void rush(1, ${1000 * seconds});
  const start = performance.now();
  const context = canvas.getContext('webgpu');
  if (context) await context.getConfiguration().device.queue.onSubmittedWorkDone();
  else {
    const gl = canvas.getContext('webgl2');
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  const ms = performance.now() - start;
  while (starwake.status().frame === frame) {
    if (performance.now() - start > 60_000) throw new Error('A picture was skipped.');
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
  return ms;
})()`;

async function timePictures(page: Page, steps: number[]): Promise<number[]> {
  const times: number[] = [];
  for (const seconds of steps) times.push(await page.evaluate<number>(timePicture(seconds)));
  return times;
}

/** The scene just after a loop has caught, and a blast has gone off beside it. */
async function openBlaze(run: Run, backend: BackendName, tier: string, isOn: boolean) {
  const query = `scene=loop&quality=${tier}&dpr=1`;
  const page = await openGame(run.pages, backend, query);
  // What is not shown is not composited.
  await page.addStyleTag({ content: 'body { opacity: 0 }' });
  if (!isOn) for (const name of FEATURES) await pressSwitch(page, name);
  for (let tenths = 0; !(await page.evaluate(() => window.starwake.engine.game.loops)); tenths++) {
    if (tenths > 10 * PATIENCE) throw new Error('No loop caught.');
    await skip(page, 0.1);
  }
  await timePictures(page, WARM_UP.slice(0, 1));
  await page.evaluate(() => {
    const { ship, showEffect } = window.starwake.engine;
    showEffect('explosion', { x: ship.x - 300, y: ship.y + 100 }, 140, 0xff8c2a);
  });
  await timePictures(page, WARM_UP.slice(1));
  return page;
}

/** The mean ms of each pass that has run of late: on the GPU, if that has a timer. */
async function passesOf(page: Page, isOn: boolean): Promise<Record<string, number>> {
  const { cpu, gpu } = await page.evaluate(() => window.starwake.engine.diagGetPerfSnapshot());
  for (const name of PASSES)
    if (name in cpu.passes !== isOn) throw new Error(`${name} ${isOn ? 'did not run' : 'ran'}.`);
  return gpu.passes;
}

export const LIVING: Row = {
  about: 'What fluid, fire and light add to the GPU’s frame in ?scene=loop, with a blast',
  async run(run) {
    const { report, rounds } = run;
    for (const backend of ['webgpu', 'webgl2'] as const) {
      for (const tier of ['high', 'medium'] as const) {
        const [on, off] = await Promise.all([
          openBlaze(run, backend, tier, true),
          openBlaze(run, backend, tier, false),
        ]);
        const ms = await interleave(Math.min(rounds, 5), {
          on: async () => [mean(await timePictures(on, PAIR))],
          off: async () => [mean(await timePictures(off, PAIR))],
        });
        const what = `${backend}, ${tier}: ${show(ms.off)} ms becomes ${show(ms.on)}, % more`;
        report.atMost(what, 100 * (ms.on / ms.off - 1), 100 * MOST_ADDED[tier]);

        const [all, rest] = [await passesOf(on, true), await passesOf(off, false)];
        const added = Object.entries(all)
          .map(([name, cost]) => ({ name, more: cost - (rest[name] ?? 0) }))
          .sort((a, b) => b.more - a.more);
        for (const { name, more } of added.slice(0, 6)) report.note(`  ms more in ${name}`, more);
        for (const page of [on, off]) {
          await requireStatus(page, { backend, tier, phase: 'playing' });
          await page.close();
        }
      }
    }
  },
};
