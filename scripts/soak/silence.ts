import type { Page } from 'playwright';

declare global {
  interface Window {
    silence(): Promise<void>;
  }
}

/** Runs in the page, before its own scripts. It is source text, so that no compiler adds to it. */
const FOLLOW_SOUNDS = `{
  const { stop } = AudioScheduledSourceNode.prototype;
  const ending = [];
  let context;
  AudioScheduledSourceNode.prototype.stop = function (when) {
    context = this.context;
    ending.push(new WeakRef(this));
    stop.call(this, when);
  };
  window.silence = async () => {
    if (context?.state !== 'running') return;
    for (const source of ending.splice(0)) if (source.deref()) stop.call(source.deref());
    // Sources report their ends in order, so one that ends later has all the others behind it.
    const last = new ConstantSourceNode(context, { offset: 0 });
    last.connect(context.destination);
    last.start();
    stop.call(last, context.currentTime + 0.2);
    await new Promise((resolve) => last.addEventListener('ended', resolve, { once: true }));
    last.disconnect();
  };
}`;

/** Lets `silence` know what is sounding. Call it before loading the game. */
export async function followSounds(page: Page): Promise<void> {
  await page.addInitScript(FOLLOW_SOUNDS);
}

/** Ends at once every sound that was given an end. One that was not is left to be counted. */
export function silence(page: Page): Promise<void> {
  return page.evaluate(() => window.silence());
}
