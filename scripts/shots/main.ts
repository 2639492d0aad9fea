// Screenshots of every scene, biome and mission, on both back ends, into `shots/`.
// With them come sheets of the art and the icons, sheets of `EFFECTS`, and a frame of each weapon and boss at work.
// The README's picture and the profiler's go into `docs/images/`.
// Arguments narrow them down: `npm run shots -- horde webgpu`, `npm run shots -- weapon-rail`.

import { mkdirSync } from 'node:fs';
import { BIOMES, BOUNTIES, MISSIONS } from '../../src/content/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import type { BackendName } from '../../src/gpu/index.ts';
import { launchChromium } from '../browser/chromium.ts';
import { crank, skip } from '../browser/hand-crank.ts';
import { serveSite } from '../browser/site.ts';
import { writeContactSheet } from './contact-sheet.ts';
import { writeEffectSheets } from './effect-sheets.ts';
import { writeIconSheet } from './icon-sheet.ts';
import { writeCover, writeOverlay } from './manual.ts';
import { shootRoster } from './roster.ts';
import { Studio } from './studio.ts';

/** A picture's query, and the game seconds that are skipped and then drawn before it is taken. */
interface Shot {
  query: string;
  skipped: number;
  drawn: number;
  fps?: number;
}

const SCENES: Record<string, Shot> = {
  title: { query: '', skipped: 0, drawn: 2.5 },
  starpower: { query: 'scene=starpower&seed=s1', skipped: 1.9, drawn: 2.5 },
  stardust: { query: 'scene=stardust&seed=s1', skipped: 0, drawn: 4 },
  loop: { query: 'scene=loop&show=drift&seed=aurora', skipped: 3.2, drawn: 1.7 },
  horde: { query: 'scene=horde&seed=s1', skipped: 3.2, drawn: 2.5 },
  juice: { query: 'scene=juice&seed=aurora', skipped: 8.6, drawn: 1.5 },
  sparks: { query: 'scene=sparks&count=100000', skipped: 0, drawn: 0.2 },
};

/** As few pictures as outlast the streaks of the ship's arrival. */
const BRIEFLY = { drawn: 1.2, fps: 12 };

/** A brief look at each subject of a scene. */
function tour(scene: string, ids: readonly string[]): Record<string, Shot> {
  return Object.fromEntries(
    ids.map((id) => [
      `${scene}-${id}`,
      { query: `scene=${scene}&show=${id}&seed=aurora&count=30`, skipped: 0, ...BRIEFLY },
    ]),
  );
}

const SECTORS: Record<string, Shot> = {
  ...tour('biome', idsOf(BIOMES)),
  ...tour('mission', idsOf(MISSIONS)),
  eddies: { query: 'scene=stardust&show=bloom&seed=s2', skipped: 0, drawn: 4 },
  ...tour('bounty', idsOf(BOUNTIES)),
  enemies: { query: 'scene=enemy&seed=aurora', skipped: 0, ...BRIEFLY },
  sites: { query: 'scene=sites&seed=aurora', skipped: 0.8, ...BRIEFLY },
  arena: { query: 'scene=arena&seed=aurora', skipped: 2, ...BRIEFLY },
  late: { query: 'scene=late&seed=aurora', skipped: 5, ...BRIEFLY },
};

/** The sectors are many, so each back end takes them on one tier only. */
const SHOTS = {
  webgpu: { high: SCENES, medium: SECTORS, low: SCENES },
  webgl2: { high: SCENES, low: { ...SCENES, ...SECTORS } },
};

const FPS = 20;
/** The pictures that each open a browser of their own. */
const SINGLES: Record<string, (path: string, url: string) => Promise<void>> = {
  'shots/contact-sheet.png': writeContactSheet,
  'shots/icons.png': writeIconSheet,
  'docs/images/starwake.jpg': writeCover,
  'docs/images/diagnostics.png': writeOverlay,
};

const filters = process.argv.slice(2);
const isWanted = (path: string): boolean => filters.every((filter) => path.includes(filter));

async function shootScenes(studio: Studio, backend: BackendName): Promise<void> {
  for (const [tier, shots] of Object.entries(SHOTS[backend])) {
    for (const [scene, { query, skipped, drawn, fps = FPS }] of Object.entries(shots)) {
      const path = `shots/${scene}-${backend}-${tier}.png`;
      if (!isWanted(path)) continue;
      const page = await studio.open(`quality=${tier}&${query}`, 1280);
      await skip(page, skipped);
      await crank(page, drawn, fps);
      await studio.save(page, path, '.banners');
      await page.close();
    }
  }
}

const site = await serveSite();
mkdirSync('shots', { recursive: true });

try {
  for (const [path, write] of Object.entries(SINGLES)) {
    if (!isWanted(path)) continue;
    await write(path, site.url);
    console.log(path);
  }
  for (const backend of ['webgpu', 'webgl2'] as const) {
    await writeEffectSheets(backend, isWanted);
    const browser = await launchChromium(backend);
    const studio = new Studio(browser, site.url, backend);
    await shootScenes(studio, backend);
    if (backend === 'webgpu') await shootRoster(studio, isWanted);
    await browser.close();
  }
} finally {
  site.close();
}
