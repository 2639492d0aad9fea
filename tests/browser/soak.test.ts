// The browser's parts of `npm run soak`, cut short.

import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchChromium } from '../../scripts/browser/chromium.ts';
import { serveSite, type Site } from '../../scripts/browser/site.ts';
import { flyFor, restart } from '../../scripts/soak/endurance.ts';
import { runMonkey } from '../../scripts/soak/monkey.ts';
import type { Venue } from '../../scripts/soak/tab.ts';

let venue: Venue & Site;
beforeAll(async () => {
  venue = { ...(await serveSite()), browser: await launchChromium('webgpu') };
});
afterAll(() => {
  venue.close();
  return venue.browser.close();
});

// The warm-up must hold a loop, whose fire has textures of its own.
it(
  'two minutes of flight leaves the page holding no more than it did',
  { tags: 'long' },
  async () => {
    expect((await flyFor(venue, 'webgpu', 2, 'soak')).faults).toEqual([]);
  },
);

it('fifteen restarts leave the page holding no more than it did', { tags: 'long' }, async () => {
  expect((await restart(venue, 'webgl2', 15)).faults).toEqual([]);
});

it('a monkey breaks nothing', async () => {
  expect(await runMonkey(venue, 25, 'soak')).toEqual([]);
});
