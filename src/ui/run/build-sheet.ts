import { html } from '../kit/dom.ts';
import { choose } from '../kit/focus.ts';
import { button, heading, scroller } from '../kit/parts.ts';
import { BACK, type Shortcut } from '../kit/prompts.ts';
import { listArtifacts, listUpgrades, listWeapons } from './report/build.ts';
import { listAllRecipes, listRecipes } from './report/recipes.ts';

/** Opens the build from the card screen. */
export const BUILD_SHORTCUT: Shortcut = { key: 'KeyC', pad: 'east' };

/** What the ship holds and what it could fuse, for a player who is choosing a card. */
export function createBuildSheet(close: () => void): { element: HTMLElement; open(): void } {
  const body = scroller('The build', 'report');
  const back = button('Back to the cards', close, BACK);
  const element = html(
    'div',
    'sheet build-sheet',
    heading('What the ship holds', 'Build'),
    html('div', 'panel', body),
    html('div', 'buttons', back),
  );
  return {
    element,
    open() {
      const columns = [
        [...listWeapons(), ...listUpgrades()],
        [...listRecipes(), ...listAllRecipes()],
        listArtifacts(),
      ].filter((column) => column.length > 0);
      body.replaceChildren(
        html('div', 'build', ...columns.map((column) => html('div', '', ...column))),
      );
      body.scrollTop = 0;
      choose(back);
    },
  };
}
