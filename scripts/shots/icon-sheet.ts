import { withSourcePage } from './source-page.ts';

/** Text rather than a function, so that Node's loader does not rewrite the imports. */
const LAY_OUT = `(async () => {
  const { ARMS, ARTIFACTS, STAT_CARDS } = await import('/src/content/index.ts');
  const { emblem, tinted, tintOf } = await import('/src/ui/art/emblem.ts');
  const { html } = await import('/src/ui/kit/dom.ts');
  const figure = ([id, { name, trade }]) => tinted(
    html('figure', '', emblem(id), html('small', '', emblem(id)), html('figcaption', '', name)),
    tintOf(id, trade ? 'var(--ember)' : 'var(--teal)'),
  );
  document.body.id = 'ui';
  for (const table of [STAT_CARDS, ARTIFACTS, ARMS])
    document.body.append(html('section', '', ...Object.entries(table).map(figure)));
})()`;

const STYLE = `
  body { position: static; height: auto; background: #0e1126 }
  #ui section { display: grid; grid-template-columns: repeat(12, 1fr); gap: 16px 0; padding: 20px }
  figure { display: flex; flex-wrap: wrap; align-items: end; justify-content: center; font-size: 96px }
  figure > .hex { --stroke: 1.8 }
  small { --stroke: 3; font-size: 30px }
  figcaption { width: 100%; font-size: 15px; text-align: center }`;

/** Writes a labelled PNG of the icon of every card, artifact and weapon: as on a card, and as in the HUD. */
export async function writeIconSheet(path: string): Promise<void> {
  await withSourcePage('webgl2', async (page) => {
    for (const sheet of ['theme', 'emblems'])
      await page.addStyleTag({ path: `src/ui/styles/${sheet}.css` });
    await page.addStyleTag({ content: STYLE });
    await page.evaluate(LAY_OUT);
    await page.screenshot({ path, fullPage: true });
  });
}
