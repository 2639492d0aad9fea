// How the tests in `tests/browser` open the production build.

import { readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from 'playwright';
import { afterAll, beforeAll } from 'vitest';
import { launchChromium, type Offer } from '../../scripts/browser/chromium.ts';
import { takeOverFrames } from '../../scripts/browser/hand-crank.ts';
import { serveSite, type Site } from '../../scripts/browser/site.ts';
import { Game } from './game.ts';

/** The query for a test that does not look at the picture: the whole game, drawn for least. */
export const PLAIN = 'noParticles&noBackground&dpr=0.25';

/** The query for the lightest page that draws: it has no art to bake and no physics to load. */
export const SPARKS = 'scene=sparks&count=500';

/** As long as a poll: a software GPU on a busy machine can hold a page up for many seconds. */
const PATIENCE_MS = 60_000;

interface OpenOptions extends BrowserContextOptions {
  /** Draws only when `crank` says so. */
  byHand?: boolean;
  /** Runs before the page is loaded, to inject a fault. */
  prepare?: (page: Page) => Promise<unknown>;
  /** In place of the address at which the real command serves the game. */
  url?: string;
}

/** The sample profile: it owns the Dart, has 420 salvage, and has a run saved at sector 2. */
export const SAMPLE_PROFILE = readFileSync('tests/ui/fixtures/profile-1.json', 'utf8');

/** A `prepare` that stores a profile's text, unless the page already has one. */
export function withProfile(text: string): (page: Page) => Promise<unknown> {
  return (page) =>
    page.addInitScript((given) => void (localStorage['starwake.profile'] ??= given), text);
}

/** Serves the build and starts one browser for a file's tests. Returns the way to open the game in it. */
export function useBrowser(
  offers: Offer,
  flags: string[] = [],
): (query: string, options?: OpenOptions) => Promise<Game> {
  let site: Site | undefined;
  let browser: Browser | undefined;
  beforeAll(async () => {
    site = await serveSite();
    browser = await launchChromium(offers, flags);
  });
  afterAll(async () => {
    site?.close();
    await browser?.close();
  });

  return async (query, { byHand, prepare, url = site!.url, ...options } = {}) => {
    const context = await browser!.newContext({
      viewport: { width: 480, height: 270 },
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const game = new Game(await context.newPage());
    if (byHand) await takeOverFrames(game.page);
    await prepare?.(game.page);
    // The first of two values counts. With no seed, each run of a test would fly another sector.
    await game.page.goto(`${url}?${query}&quality=low&seed=test`);
    return game;
  };
}
