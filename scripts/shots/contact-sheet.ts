import type { Page } from 'playwright';
import { withSourcePage } from './source-page.ts';

type Art = typeof import('../../src/view/art/atlas.ts') &
  typeof import('../../src/view/art/cast.ts') &
  typeof import('../../src/view/art/cut-out.ts');

/** One sprite as a data URL, with its width in world units. */
interface Portrait {
  id: string;
  url: string;
  width: number;
}

/** Pixels per world unit: as in play, and enlarged for each family. */
const TRUE_SIZE = 0.9;
const ZOOM: Record<string, number> = { hulls: 3, enemies: 3, bosses: 1.6 };

/** Text rather than a function, so that Node's loader does not rewrite the imports. */
const IMPORT_ART = `Promise.all(['atlas', 'cast', 'cut-out'].map((name) => import('/src/view/art/' + name + '.ts')))
  .then((modules) => Object.assign({}, ...modules))`;

const STYLE = `
  body { margin: 24px; background: #0e1126; color: #c4cde8; font: 14px sans-serif }
  h2 { margin: 20px 0 8px; text-transform: capitalize }
  section, figure div { display: flex; align-items: center; justify-content: center; gap: 12px }
  section { flex-wrap: wrap; align-items: end; justify-content: start; column-gap: 16px }
  figure { margin: 0 0 12px; text-align: center }
  .flat { filter: brightness(0) invert(0.9) }`;

/** Writes a labelled PNG of all hulls, enemies and bosses: enlarged, at true size, and flat. */
export async function writeContactSheet(path: string): Promise<void> {
  await withSourcePage('webgl2', async (page) => {
    await page.setContent(layOut(await takePortraits(page)));
    await page.screenshot({ path, fullPage: true });
  });
}

async function takePortraits(page: Page): Promise<{ family: string; portraits: Portrait[] }[]> {
  const art = await page.evaluateHandle<Art>(IMPORT_ART);
  return art.evaluate(({ bakeAtlas, CAST, cutOut }) => {
    const atlas = bakeAtlas();
    return Object.entries(CAST).map(([family, ids]) => ({
      family,
      portraits: ids.map((id) => {
        const pixels = cutOut(atlas, id);
        const canvas = document.createElement('canvas');
        canvas.width = pixels.width;
        canvas.height = pixels.height;
        canvas.getContext('2d', { willReadFrequently: true })!.putImageData(pixels, 0, 0);
        return { id, url: canvas.toDataURL(), width: atlas.sprites[id].width };
      }),
    }));
  });
}

function layOut(families: { family: string; portraits: Portrait[] }[]): string {
  const sections = families.map(({ family, portraits }) => {
    const figures = portraits.map((portrait) => figure(portrait, ZOOM[family] ?? TRUE_SIZE));
    return `<h2>${family}</h2><section>${figures.join('')}</section>`;
  });
  return `<style>${STYLE}</style>${sections.join('')}`;
}

function figure({ id, url, width }: Portrait, zoom: number): string {
  const image = (scale: number, look = ''): string =>
    `<img class="${look}" src="${url}" width="${Math.round(width * scale)}">`;
  const small = image(TRUE_SIZE) + image(TRUE_SIZE, 'flat');
  return `<figure>${image(zoom)}<div>${small}</div><figcaption>${id}</figcaption></figure>`;
}
