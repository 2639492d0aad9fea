// Screenshots of every scene, on both back ends and on the high and low tiers, into `shots/`.
// Arguments narrow them down: `npm run shots -- horde webgpu`.

import { mkdirSync } from 'node:fs';
import { launchChromium } from './chromium.ts';
import { crank, skip, takeOverFrames } from './hand-crank.ts';
import { serveSite } from './site.ts';

/** Each shot's query, and the game seconds that are skipped and then drawn before it is taken. */
const SHOTS = {
  title: { query: '', skipped: 0, drawn: 2.5 },
  starpower: { query: 'scene=starpower&seed=aurora', skipped: 0, drawn: 3 },
  horde: { query: 'scene=horde&seed=aurora', skipped: 0, drawn: 3 },
  juice: { query: 'scene=juice&seed=aurora', skipped: 8.6, drawn: 1.5 },
  sparks: { query: 'scene=sparks&count=100000', skipped: 0, drawn: 0.2 },
};

const filters = process.argv.slice(2);
const site = await serveSite();
mkdirSync('shots', { recursive: true });

try {
  for (const backend of ['webgpu', 'webgl2'] as const) {
    const browser = await launchChromium(backend);
    for (const tier of ['high', 'low']) {
      for (const [scene, { query, skipped, drawn }] of Object.entries(SHOTS)) {
        const path = `shots/${scene}-${backend}-${tier}.png`;
        if (!filters.every((filter) => path.includes(filter))) continue;
        const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
        await takeOverFrames(page);
        await page.goto(`${site.url}?renderer=${backend}&quality=${tier}&${query}`);
        await page.evaluate(() => window.starwake.ready);
        await skip(page, skipped);
        await crank(page, drawn);

        const status = await page.evaluate(() => window.starwake.status());
        if (status.backend !== backend || status.errors > 0)
          throw new Error(`${path}: ${JSON.stringify(status)}`);
        await page.screenshot({ path });
        await page.close();
        console.log(path);
      }
    }
    await browser.close();
  }
} finally {
  site.close();
}
