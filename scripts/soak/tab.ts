import type { Browser, Page } from 'playwright';
import { takeOverFrames } from '../browser/hand-crank.ts';
import { followSounds } from './silence.ts';

/** Where the browser's parts of the soak find the built game. */
export interface Venue {
  browser: Browser;
  url: string;
}

/** The game in a tab of its own, and what has gone wrong in it. */
export interface Tab {
  page: Page;
  errors: string[];
}

/** How the game logs an exception or a GPU error. */
const REPORT = /^(render_error|global_error|unhandled_rejection)/;

/** By the DOM: a real click waits for animation frames, which a page that is cranked by hand lacks. */
export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).dispatchEvent('click');

/** Opens the game, small and on the low tier, and waits until a run can start. */
export async function openTab(venue: Venue, query: string, byHand: boolean): Promise<Tab> {
  const page = await venue.browser.newPage({
    viewport: { width: 480, height: 270 },
    hasTouch: true,
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  page.on('console', (message) => REPORT.test(message.text()) && errors.push(message.text()));
  page.on('crash', () => errors.push('The tab crashed'));
  await followSounds(page);
  if (byHand) await takeOverFrames(page);
  await page.goto(`${venue.url}?quality=low&dpr=0.25&${query}`);
  await page.evaluate(() => window.starwake.ready);
  return { page, errors };
}
