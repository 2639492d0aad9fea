import { writeFileSync } from 'node:fs';
import type { BackendName } from '../../src/gpu/index.ts';
import { withSourcePage } from './source-page.ts';

type Painter = typeof import('./paint-effects.ts');

/** The pages that the effects are shown over. */
const PAGES = { dark: '#0b0e1a', white: '#ffffff' };

/** Writes a labelled PNG of all `EFFECTS` over each page. */
export async function writeEffectSheets(
  backend: BackendName,
  isWanted: (path: string) => boolean,
): Promise<void> {
  const sheets = Object.entries(PAGES)
    .map(([name, color]) => ({ path: `shots/effects-${backend}-${name}.png`, color }))
    .filter(({ path }) => isWanted(path));
  if (sheets.length === 0) return;
  await withSourcePage(backend, async (page) => {
    const painter = await page.evaluateHandle<Painter>(`import('/scripts/shots/paint-effects.ts')`);
    const urls = await painter.evaluate(
      async ({ photograph, paintSheet }, asked) => {
        const photos = await photograph(asked.backend);
        return asked.sheets.map(({ color }) => paintSheet(photos, color, 5, 400));
      },
      { backend, sheets },
    );
    for (const [i, { path }] of sheets.entries()) {
      writeFileSync(path, urls[i]!.split(',')[1]!, 'base64');
      console.log(path);
    }
  });
}
