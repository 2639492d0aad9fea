import type { Page } from 'playwright';

/** One picture of a sheet, with the words beneath it. */
export interface Tile {
  png: Buffer;
  caption: string;
}

const COLUMNS = 4;

const STYLE = `
  body { display: grid; grid-template-columns: repeat(${COLUMNS}, 1fr); gap: 6px; margin: 6px }
  body { background: #0e1126; color: #c4cde8; font: 14px sans-serif }
  figure { margin: 0 }
  img { display: block; width: 100% }`;

/** Writes pictures as one labelled PNG. */
export async function writeTileSheet(
  page: Page,
  path: string,
  tiles: readonly Tile[],
): Promise<void> {
  const figures = tiles.map(
    ({ png, caption }) =>
      `<figure><img src="data:image/png;base64,${png.toString('base64')}"><figcaption>${caption}</figcaption></figure>`,
  );
  await page.setViewportSize({ width: 500 * COLUMNS, height: 200 });
  await page.goto('about:blank');
  await page.setContent(`<style>${STYLE}</style>${figures.join('')}`);
  await page.screenshot({ path, fullPage: true });
  console.log(path);
}
