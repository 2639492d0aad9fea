import type { Renderer } from '../../gpu/index.ts';
import { refreshRate } from './ramp.ts';

const IDLE_FRAMES = 40;
/** A trial is watched for `watchMs`, once it has run for `settleMs` and finished a few pictures. */
const TRIAL = { settleMs: 500, settlePictures: 3, watchMs: 1500, giveUpMs: 6000 };

/** The next animation frame's timestamp. A hidden tab has none, so an abort does not wait for it. */
function nextFrame(signal: AbortSignal): Promise<number> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    requestAnimationFrame((now) => {
      signal.removeEventListener('abort', abort);
      resolve(now);
    });
  });
}

/** The display's rate in Hz. Nothing must be drawing. */
export async function measureRefresh(signal: AbortSignal): Promise<number> {
  const intervals: number[] = [];
  for (let last = await nextFrame(signal); intervals.length < IDLE_FRAMES;) {
    const now = await nextFrame(signal);
    intervals.push(now - last);
    last = now;
  }
  return refreshRate(intervals);
}

/** Calls `draw` in every animation frame, and gives the pictures a second that the GPU finished. */
export async function measureFps(
  renderer: Renderer,
  draw: (nowMs: number) => void,
  signal: AbortSignal,
): Promise<number> {
  let now = await nextFrame(signal);
  /** Draws until it is done or out of time, and gives the rate meanwhile. */
  async function drawFor(leastMs: number, leastPictures: number): Promise<number> {
    const startMs = now;
    const before = renderer.stats().finished;
    const pictures = (): number => renderer.stats().finished - before;
    while (
      now - startMs < leastMs ||
      (pictures() < leastPictures && now - startMs < TRIAL.giveUpMs)
    ) {
      draw(now);
      now = await nextFrame(signal);
    }
    return (1000 * pictures()) / (now - startMs);
  }
  await drawFor(TRIAL.settleMs, TRIAL.settlePictures);
  return drawFor(TRIAL.watchMs, 1);
}
