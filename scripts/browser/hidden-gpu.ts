import type { Page } from 'playwright';

/** It is source text, so that no compiler adds to it. */
const HIDE_NAME = `{
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    const value = getParameter.call(this, name);
    return /swiftshader/i.test(value) ? 'Apple GPU' : value;
  };
}`;

/** Gives the software GPU the name that Safari gives every GPU. Call it before loading the game. */
export async function hideGpuName(page: Page): Promise<void> {
  await page.addInitScript(HIDE_NAME);
}
