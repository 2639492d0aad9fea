import type { Page } from 'playwright';

declare global {
  interface Window {
    silence(): Promise<void>;
  }
}

/** Runs in the page, before its own scripts. It is source text, so that no compiler adds to it. */
const FOLLOW_SOUNDS = `{
  const { stop } = AudioScheduledSourceNode.prototype;
  let context;
  let lastEnd = 0;
  AudioScheduledSourceNode.prototype.stop = function (when = 0) {
    context = this.context;
    lastEnd = Math.max(lastEnd, when);
    stop.call(this, when);
  };
  // Sources report their ends in order, so one that ends last has all the others behind it.
  window.silence = async () => {
    if (context?.state !== 'running') return;
    const last = new ConstantSourceNode(context, { offset: 0 });
    last.connect(context.destination);
    last.start();
    last.stop(Math.max(lastEnd, context.currentTime) + 0.05);
    await new Promise((resolve) => last.addEventListener('ended', resolve, { once: true }));
    last.disconnect();
  };
}`;

/** Lets `waitForSilence` know what is sounding. Call it before loading the game. */
export async function followSounds(page: Page): Promise<void> {
  await page.addInitScript(FOLLOW_SOUNDS);
}

/** Waits, by the audio's own clock, until every sound that was given an end has reached it. */
export function waitForSilence(page: Page): Promise<void> {
  return page.evaluate(() => window.silence());
}
