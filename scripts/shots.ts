// Screenshots of every scene, on both back ends and on the high and low tiers, into `shots/`.
// With them come a contact sheet of the art, and a frame of each weapon and boss at work.
// Arguments narrow them down: `npm run shots -- horde webgpu`, `npm run shots -- weapon-rail`.

import { mkdirSync } from 'node:fs';
import { launchChromium } from './chromium.ts';
import { writeContactSheet } from './contact-sheet.ts';
import { crank, skip, takeOverFrames } from './hand-crank.ts';
import { shootRoster } from './roster-shots.ts';
import { serveSite } from './site.ts';

/** Each shot's query, and the game seconds that are skipped and then drawn before it is taken. */
const SHOTS = {
  title: { query: '', skipped: 0, drawn: 2.5 },
  starpower: { query: 'scene=starpower&seed=s1', skipped: 1.9, drawn: 2.5 },
  horde: { query: 'scene=horde&seed=s1', skipped: 3.2, drawn: 2.5 },
  juice: { query: 'scene=juice&seed=aurora', skipped: 8.6, drawn: 1.5 },
  sparks: { query: 'scene=sparks&count=100000', skipped: 0, drawn: 0.2 },
};

const FPS = 20;
const CONTACT_SHEET = 'shots/contact-sheet.png';

const filters = process.argv.slice(2);
const isWanted = (path: string): boolean => filters.every((filter) => path.includes(filter));
const site = await serveSite();
mkdirSync('shots', { recursive: true });

try {
  if (isWanted(CONTACT_SHEET)) {
    await writeContactSheet(CONTACT_SHEET);
    console.log(CONTACT_SHEET);
  }
  for (const backend of ['webgpu', 'webgl2'] as const) {
    const browser = await launchChromium(backend);
    for (const tier of ['high', 'low']) {
      for (const [scene, { query, skipped, drawn }] of Object.entries(SHOTS)) {
        const path = `shots/${scene}-${backend}-${tier}.png`;
        if (!isWanted(path)) continue;
        const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
        await takeOverFrames(page);
        await page.goto(`${site.url}?renderer=${backend}&quality=${tier}&${query}`);
        await page.evaluate(() => window.starwake.ready);
        await skip(page, skipped);
        await crank(page, drawn, FPS);

        const status = await page.evaluate(() => window.starwake.status());
        if (status.backend !== backend || status.errors > 0)
          throw new Error(`${path}: ${JSON.stringify(status)}`);
        await page.screenshot({ path });
        await page.close();
        console.log(path);
      }
    }
    if (backend === 'webgpu') await shootRoster(browser, site.url, isWanted);
    await browser.close();
  }
} finally {
  site.close();
}
