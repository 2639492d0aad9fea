import { describe, expect, it } from 'vitest';
import { diag, play, RENDERER, snapshot } from './rig.ts';

const CHAR_WIDTH = 6.6;

/** A 2D context that notes where its text goes. */
function paper(width: number) {
  const written: { text: string; x: number; y: number }[] = [];
  const ctx = {
    canvas: { width: 2 * width },
    getTransform: () => ({ a: 2 }),
    measureText: () => ({ width: CHAR_WIDTH }),
    fillText: (text: string, x: number, y: number) => written.push({ text, x, y }),
    fillRect: (...box: number[]) => expect(box.every(Number.isFinite)).toBe(true),
    save() {},
    restore() {},
  } as unknown as CanvasRenderingContext2D;
  return { ctx, written, text: () => written.map(({ text }) => text).join('\n') };
}

async function open(expanded: boolean): Promise<void> {
  const state = await import('../../../src/engine/core/state/index.ts');
  state.setDebugOverlay(true);
  state.setDiagExpanded(expanded);
}

function playBusyGame(): void {
  diag.diagSetRenderer({ ...RENDERER, missingPasses: { points: 'it splats instead' } });
  const kinds = [{ name: 'spark', live: 1200, capacity: 5000 }];
  diag.diagSetParticles({ live: 1200, capacity: 5000, dropped: 3, kinds });
  diag.diagSetCounts({ enemies: 2000 });
  diag.diagSetPoolStats('bullets', { used: 31, spare: 9 });
  diag.diagSetWoSubTimings({ rocks: 0.25 });
  diag.diagSetSsSubTimings({ bake: 12 });
  diag.diagTrackCanvas('atlas', { width: 1024, height: 512, bytes: 2e6, valid: true });
  diag.reportRenderError('gpu', 'x'.repeat(1000));
  play(100, { cpu: { 'step particles': 1 }, gpu: { 'step particles': 3.5 } });
}

describe('what the game reports', () => {
  it('reaches the snapshot, as a copy that survives JSON', () => {
    playBusyGame();
    const taken = snapshot();
    expect(taken).toMatchObject({
      renderer: { backend: 'webgpu' },
      particles: { dropped: 3, kinds: [{ name: 'spark', live: 1200 }] },
      counts: { enemies: 2000 },
      pools: { bullets: { used: 31, spare: 9 } },
      subTimings: { worldObjects: { rocks: 0.25 }, stickerSetup: { bake: 12 } },
      resources: { atlas: { bytes: 2e6, valid: true, frame: 0 } },
    });
    const sent: unknown = JSON.parse(JSON.stringify(taken));
    diag.diagSetPoolStats('bullets', { used: 1, spare: 1 });
    diag.diagSetRenderer({ ...RENDERER, scale: 2 });
    expect(taken).toEqual(sent);
  });

  it('is replaced by the next report, and can be withdrawn', () => {
    playBusyGame();
    diag.diagSetCounts({ orbs: 5 });
    diag.diagTrackCanvas('atlas', { width: 1, height: 1, bytes: 4, valid: false });
    play(1);
    expect(snapshot().counts).toEqual({ orbs: 5 });
    expect(snapshot().resources.atlas).toMatchObject({ valid: false, frame: 100 });
    expect(diag.diagGetReport()).toContain('atlas lost');
    diag.diagTrackCanvas('atlas', null);
    expect(snapshot().resources).toEqual({});
  });
});

describe('the overlay and the report', () => {
  const COMPACT = ['webgpu · high tier', RENDERER.reason, 'FPS', '2,000', 'step particles', '3.50'];
  const EXPANDED = ['worst', '1,200 / 5,000', '31 + 9', 'rocks', 'bake', 'atlas 1024×512', '60 Hz'];

  it('draws nothing while it is off', () => {
    const { ctx, written } = paper(360);
    expect(diag.drawDiagOverlay(ctx)).toBe(0);
    expect(written).toEqual([]);
  });

  it.each([
    [false, 360],
    [true, 340],
    [true, 1280],
  ])('says the same in both, inside the canvas (expanded: %s, %i wide)', async (full, width) => {
    playBusyGame();
    await open(full);
    const { ctx, written, text } = paper(width);
    const height = diag.drawDiagOverlay(ctx);
    for (const said of [text(), diag.diagGetReport(full)]) {
      for (const fact of COMPACT) expect(said).toContain(fact);
      for (const fact of EXPANDED) expect(said.includes(fact)).toBe(full);
      if (full) expect(said).toContain('points n/a: it splats instead');
    }
    for (const { text: line, x, y } of written) {
      expect(x).toBeGreaterThanOrEqual(0);
      expect(x + line.length * CHAR_WIDTH).toBeLessThanOrEqual(width);
      expect(y).toBeLessThan(height);
    }
  });

  it.each([false, true])(
    'says n/a and why before anything is known (expanded: %s)',
    async (full) => {
      diag.diagSetRenderer({ ...RENDERER, timer: 'no timer query' });
      await open(full);
      const { ctx, text } = paper(360);
      diag.drawDiagOverlay(ctx);
      for (const said of [text(), diag.diagGetReport(full)]) {
        expect(said).toContain('GPU time n/a: no timer query');
        expect(said).not.toMatch(/NaN|undefined|Infinity|null/);
      }
    },
  );

  it('draws one frame with its passes and counts', () => {
    diag.diagSetCounts({ enemies: 2000 });
    play(1, { cpu: { contacts: 30 }, gpu: { splat: 4 } });
    const { ctx, text } = paper(360);
    expect(diag.drawDiagFrame(ctx, diag.diagDrainSpikes()[0]!)).toBeGreaterThan(0);
    expect(text()).toMatch(/Frame 1 took 30.0 ms[^]*contacts[^]*splat[^]*2,000/);
  });
});
