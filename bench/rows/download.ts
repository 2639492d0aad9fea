import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { bundle, gzippedKb, ROOT } from '../lib/bundle.ts';
import type { Pages } from '../lib/pages.ts';
import type { Row } from '../lib/row.ts';

const SITE = join(ROOT, 'dist/site');

const kbOf = (files: Iterable<string>): number =>
  [...files].reduce((sum, file) => sum + gzippedKb(readFileSync(join(SITE, file))), 0);

/** Shows the title with only the page, what it names and the fonts, and returns those files. */
async function filesForTitle(pages: Pages): Promise<Set<string>> {
  const html = readFileSync(join(SITE, 'index.html'), 'utf8');
  const page = await pages.open('webgl2');
  const files = new Set<string>();
  await page.route('**', async (route) => {
    const file = new URL(route.request().url()).pathname.slice(1) || 'index.html';
    const isNeeded =
      file === 'index.html' || html.includes(file) || route.request().resourceType() === 'font';
    // Any other request is left waiting, so a title that needed it would never show.
    if (!isNeeded) return;
    files.add(file);
    await route.continue();
  });
  await page.goto(await pages.url(), { waitUntil: 'domcontentloaded' });
  await page.locator('#ui button:visible').first().waitFor({ timeout: 30_000 });
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return files;
}

export const DOWNLOAD: Row = {
  about: 'The built site and the renderer alone, gzipped',
  async run({ pages, report }) {
    const everything = readdirSync(SITE, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => relative(SITE, join(entry.parentPath, entry.name)));
    report.atMost('Before the title shows, kB', kbOf(await filesForTitle(pages)), 200);
    report.atMost('The whole site, kB', kbOf(everything), 4000);
    report.atMost(
      'starwake/gpu, kB',
      gzippedKb((await bundle('bench/workloads/plain-renderer.ts', 'es', 'small')).script),
      60,
    );
  },
};
