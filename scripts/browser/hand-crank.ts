import type { Page } from 'playwright';

declare global {
  interface Window {
    crank(frames: number, frameMs: number, draws: boolean): Promise<void>;
    rush(frames: number, frameMs: number): Promise<void>;
  }
}

/** Runs in the page, before its own scripts. It is source text, so that no compiler adds to it. */
const TAKE_OVER_FRAMES = `{
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let lastId = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  const until = async (holds) => {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 4));
  };
  const runFrame = () => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  window.rush = async (frames, frameMs) => {
    for (let i = 0; i < frames; i++) {
      now += frameMs;
      runFrame();
      if (i % 4 === 0) await new Promise((resolve) => setTimeout(resolve));
    }
  };
  window.crank = async (frames, frameMs, draws) => {
    for (let i = 0; i < frames; i++) {
      now += frameMs;
      if (!draws) {
        starwake.engine.gameLoopTick(now);
        continue;
      }
      await until(() => starwake.status().backend !== null);
      await new Promise(realFrame);
      const { frame, errors, tier } = starwake.status();
      runFrame();
      await until(() => {
        const status = starwake.status();
        const isDropped = status.isSkipping || status.tier !== tier || status.errors !== errors;
        return isDropped || status.frame !== frame;
      });
    }
  };
}`;

/** Makes a page draw only when `crank` says so, on a made-up clock. Call it before loading the game. */
export async function takeOverFrames(page: Page): Promise<void> {
  await page.addInitScript(TAKE_OVER_FRAMES);
}

/** Draws `seconds` of the game at `fps`, however long the GPU takes over each picture. */
export function crank(page: Page, seconds: number, fps = 30): Promise<void> {
  return page.evaluate(([frames, ms]) => window.crank(frames, ms, true), [
    Math.round(seconds * fps),
    1000 / fps,
  ] as const);
}

/** Draws so many pictures, a thirtieth of a second apart. */
export function draw(page: Page, pictures = 1): Promise<void> {
  return crank(page, pictures / 30);
}

/** Runs the frames of `seconds` of the game as fast as it can. The GPU draws those that it has time for. */
export function rush(page: Page, seconds: number): Promise<void> {
  return page.evaluate((frames) => window.rush(frames, 1000 / 60), Math.round(seconds * 60));
}

/** Steps through `seconds` of the game without drawing them. */
export function skip(page: Page, seconds: number): Promise<void> {
  return page.evaluate(
    (frames) => window.crank(frames, 1000 / 60, false),
    Math.round(seconds * 60),
  );
}
