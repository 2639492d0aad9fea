import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { draw } from '../../scripts/browser/hand-crank.ts';
import type { DiagTrace } from '../../src/engine/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { useBrowser } from '../support/browser.ts';
import type { Game } from '../support/game.ts';

const open = useBrowser('webgpu');
const VIEWPORT = { width: 360, height: 300 };
const DRAWS_PARTICLES = { webgpu: 'splat', webgl2: 'points' };

/** A row of the table of passes that has all three CPU times, all three GPU times and its draws. */
const timedRow = (pass: string): RegExp => new RegExp(`^ *${pass}( +[\\d.<]+){7}$`, 'm');

describe.each(BACKENDS)('on %s', (backend) => {
  describe('the overlay, 360 px wide', () => {
    let game: Game;

    beforeAll(async () => {
      game = await open(`renderer=${backend}&seed=diag&dpr=0.5`, {
        viewport: VIEWPORT,
        permissions: ['clipboard-read', 'clipboard-write'],
      });
      await game.ready();
      await game.page.keyboard.press('Enter');
      await game.page.waitForFunction(() => window.starwake.status().simFrame > 10);
      await game.page.keyboard.press('Escape');
      // In the pause these sparks never age, so their pass always has work.
      await game.page.evaluate(() => window.starwake.engine.Juice.fire('boss_kill'));
    });
    afterEach(() => game.expectHealthy(backend));
    afterAll(() => game.close());

    const text = (): Promise<string> => game.overlayText();
    const expand = (): Promise<void> =>
      game.page.evaluate(() => {
        window.starwake.engine.setDebugOverlay(true);
        window.starwake.engine.setDiagExpanded(true);
      });

    it('F3 steps through compact, expanded and off', async () => {
      const overlay = game.page.getByRole('complementary', { name: 'Diagnostics' });
      expect(await overlay.isVisible()).toBe(false);

      await game.page.keyboard.press('F3');
      await overlay.waitFor();
      const { reason } = await game.status();
      expect(reason).toContain('was asked for');
      expect(await text()).toContain(`${backend} · low tier: ${reason}`);
      await expect.poll(text).toMatch(/^[\d.]+ FPS, CPU [\d.]+ ms, GPU [\d.]+ ms$/m);
      await expect.poll(text).toMatch(/^GPU passes: .*step particles [\d.]+ ms/m);
      expect(await text()).toMatch(/^Live: particles [1-9]/m);
      expect(await game.switch('Layers', 'sprites').isVisible()).toBe(false);

      await game.page.keyboard.press('F3');
      for (const pass of [
        'step particles',
        DRAWS_PARTICLES[backend],
        'backdrop',
        'sprites',
        'chrome',
      ])
        await expect.poll(text).toMatch(timedRow(pass));
      expect(await text()).toContain('bloom, composite n/a');

      await game.page.keyboard.press('F3');
      expect(await overlay.isVisible()).toBe(false);
    });

    it('expanded, nothing in it reaches past the screen', async () => {
      await expand();
      await game.switch('Layers', 'sprites').waitFor();
      const measure = () =>
        game.page.evaluate(() => {
          const boxes = [...document.querySelectorAll('.diag, .diag *')]
            .map((element) => element.getBoundingClientRect())
            .filter(({ width }) => width > 0);
          return {
            fits: boxes.every(({ left, right }) => left >= 0 && right <= innerWidth),
            isSheetWide: document.querySelector('.diag canvas')!.clientWidth > 0.9 * innerWidth,
          };
        });
      await expect.poll(measure).toEqual({ fits: true, isSheetWide: true });
    });

    it('switching a layer off removes its row, and on brings it back', async () => {
      await expand();
      const chrome = game.switch('Layers', 'chrome');
      await chrome.click();
      expect(await chrome.getAttribute('aria-pressed')).toBe('false');
      await expect
        .poll(text)
        .toSatisfy((now: string) => timedRow('sprites').test(now) && !/^ *chrome /m.test(now));
      expect((await game.status()).gpu.passes).not.toHaveProperty('chrome');

      await chrome.click();
      await expect.poll(text).toMatch(timedRow('chrome'));
    });

    it('the trace has CPU and GPU tracks, and the report can be pasted', async () => {
      await expand();
      const exportTrace = () => game.page.getByRole('button', { name: 'Export trace' }).click();
      const { traceEvents } = JSON.parse(await game.downloaded(exportTrace)) as DiagTrace;
      const slicesOn = (track: string): string[] => {
        const { tid } = traceEvents.find(
          ({ name, args }) => name === 'thread_name' && args?.name === track,
        )!;
        return traceEvents
          .filter((event) => event.ph === 'X' && event.tid === tid)
          .map(({ name }) => name);
      };
      expect(slicesOn('CPU')).toEqual(
        expect.arrayContaining(['frame', 'step', 'physics', 'render']),
      );
      expect(slicesOn('GPU')).toEqual(
        expect.arrayContaining(['sprites', DRAWS_PARTICLES[backend]]),
      );
      expect(
        traceEvents.filter(
          ({ ts, dur = 0 }) => !(Number.isInteger(ts) && Number.isInteger(dur) && dur >= 0),
        ),
      ).toEqual([]);

      await game.page.getByRole('button', { name: 'Copy report' }).click();
      const paste = (): Promise<string> => game.page.evaluate(() => navigator.clipboard.readText());
      await expect
        .poll(paste)
        .toMatch(
          new RegExp(`^${backend} · low tier.*^Passes.*^GPU memory.*^Errors \\(none\\)`, 'ms'),
        );
    });

    it(
      'switching the tier and the back end in mid-run keeps the state, and the run goes on',
      { tags: 'long' },
      async () => {
        await expand();
        const hash = await game.hash();
        const other = backend === 'webgpu' ? 'webgl2' : 'webgpu';
        for (const [group, name, expected] of [
          ['Back end', other, { backend: other, tier: 'low' }],
          ['Back end', backend, { backend, tier: 'low' }],
          ['Tier', 'medium', { backend, tier: 'medium' }],
        ] as const) {
          await game.switch(group, name).click();
          await expect.poll(() => game.status()).toMatchObject(expected);
          await game.drawn(1);
          expect(await game.hash()).toBe(hash);
        }
        // The medium tier's particles have been drawn, and would slow every frame from here on.
        await game.switch('Layers', 'particles').dispatchEvent('click');
        for (const pass of ['bloom', 'composite']) await expect.poll(text).toMatch(timedRow(pass));

        const { simFrame } = await game.status();
        await game.page.keyboard.press('Escape');
        await expect.poll(async () => (await game.status()).simFrame).toBeGreaterThan(simFrame);
      },
    );
  });

  it('ten times the particles raises the particle passes’ time', async () => {
    /** The least of several frames, since other work on the machine only ever adds time. */
    async function particleMs(count: number): Promise<number> {
      const game = await open(`renderer=${backend}&scene=sparks&count=${count}&diag`, {
        byHand: true,
        viewport: VIEWPORT,
      });
      await game.ready();
      const samples: number[] = [];
      while (samples.length < 6) {
        await draw(game.page);
        const { rows } = await game.page.evaluate(
          () => window.starwake.engine.diagGetPerfSnapshot().recent,
        );
        const [stepped, drawn] = ['step particles', DRAWS_PARTICLES[backend]].map(
          (pass) => rows.find(({ name }) => name === pass)?.gpu,
        );
        // On WebGPU, motes are stepped as they are splatted.
        if (drawn) samples.push((stepped?.now ?? 0) + drawn.now);
      }
      await game.expectHealthy(backend);
      await game.close();
      return Math.min(...samples);
    }
    const few = await particleMs(15_000);
    expect(few).toBeGreaterThan(0);
    expect(await particleMs(150_000)).toBeGreaterThan(2 * few);
  });
});

it('a million sparks run on the compute path, and all are alive when read back', async () => {
  const game = await open('renderer=webgpu&scene=sparks&count=1000000', { byHand: true });
  await game.ready();
  await draw(game.page, 3);

  expect(await game.page.evaluate(async () => (await window.starwake.readParticles()).length)).toBe(
    1_000_000,
  );
  const { particles, gpu } = await game.status();
  expect(particles).toBe(1_000_000);
  expect(Object.keys(gpu.passes)).toEqual(['bake', 'splat', 'resolve']);
  await game.expectHealthy('webgpu');
  await game.close();
});
