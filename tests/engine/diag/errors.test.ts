import { expect, it, vi } from 'vitest';
import { clock, diag, RENDERER, snapshot } from './rig.ts';

function listen() {
  const track = vi.fn<(event: string, detail: object) => void>();
  diag.initRemoteErrors(track);
  return track;
}

it('sends an error with its stack, the renderer, the device and any extras', () => {
  const track = listen();
  diag.diagSetRenderer(RENDERER);
  diag.reportRenderError('frame', new Error('boom'), { phase: 'playing' });
  expect(track.mock.calls).toMatchObject([
    [
      'render_error',
      {
        source: 'frame',
        message: 'boom',
        stack: expect.stringContaining('errors.test.ts'),
        phase: 'playing',
        backend: 'webgpu',
        device: { mobile: false },
      },
    ],
  ]);
});

it('drops a repeat within 30 s, but counts it', () => {
  const track = listen();
  for (const waitMs of [0, 29_999, 1]) {
    clock.ms += waitMs;
    diag.reportRenderError('gpu', 'lost');
  }
  expect(track).toHaveBeenCalledTimes(2);
  expect(snapshot()).toMatchObject({ errors: 3, errorLog: [{ message: 'gpu: lost', count: 3 }] });
});

it('logs the latest 10 errors with no receiver, and does not pass on a flood', () => {
  for (let i = 0; i < 12; i++) diag.reportRenderError('gpu', i);
  expect(snapshot().errorLog).toHaveLength(10);
  expect(snapshot().errorLog[0]?.message).toBe('gpu: 2');
  const track = listen();
  for (let i = 0; i < 1000; i++) diag.reportRenderError('gpu', i);
  expect(track).toHaveBeenCalledTimes(100);
});

it('logs a warning as an event, not as an error', () => {
  const track = listen();
  diag.reportPerfWarning('governor', 'halved the particles');
  expect(track).toHaveBeenCalledExactlyOnceWith('perf_warning', expect.anything());
  expect(snapshot().errors).toBe(0);
  expect(snapshot().eventLog).toMatchObject([{ message: 'governor: halved the particles' }]);
});

it("reports a page's uncaught errors and rejections once, to the latest receiver", () => {
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  const [old, track] = [listen(), listen()];
  page.dispatchEvent(Object.assign(new Event('error'), { message: 'Script error.', error: null }));
  page.dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason: { code: 7 } }));
  expect(track.mock.calls).toMatchObject([
    ['global_error', { message: 'Script error.' }],
    ['unhandled_rejection', { message: '{"code":7}' }],
  ]);
  expect(old).not.toHaveBeenCalled();
  expect(snapshot().errors).toBe(2);
});

it('survives a receiver that fails, and a value that cannot be printed', async () => {
  const circular: Record<string, unknown> = {};
  circular.self = circular;
  diag.initRemoteErrors(() => {
    throw new Error('blocked');
  });
  diag.reportRenderError('frame', circular);
  diag.initRemoteErrors(vi.fn().mockRejectedValue(new Error('offline')));
  diag.reportRenderError('frame', undefined);
  await new Promise((resolve) => setTimeout(resolve));
  expect(snapshot().errors).toBe(2);
  expect(snapshot().eventLog.map(({ message }) => message)).toEqual([
    'A report was not sent: blocked',
    'A report was not sent: offline',
  ]);
});

it('keeps a bounded event log with the overlay shut', () => {
  for (let i = 0; i < 150; i++) diag.diagEvent(`event ${i}`);
  expect(snapshot().eventLog).toHaveLength(100);
  expect(snapshot().eventLog.at(-1)).toEqual({ message: 'event 149', atMs: 1000, count: 1 });
});
