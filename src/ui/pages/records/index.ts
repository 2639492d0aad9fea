import { FEATS, HULLS } from '../../../content/index.ts';
import { openFeats } from '../../../game/career/feats.ts';
import { rungsWon, TOP_RUNG } from '../../../game/career/ladder.ts';
import type { Career } from '../../../game/career/schema.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { portrait } from '../../art/portrait.ts';
import { featPlaque } from '../../career/feats.ts';
import { decorative, html } from '../../kit/dom.ts';
import { scroller } from '../../kit/parts.ts';
import type { Screen } from '../../screens/screen.ts';
import type { Shell } from '../../shell.ts';
import { page } from '../page.ts';
import { createTabs } from '../tabs.ts';
import { bestRows } from './bests.ts';

const earnedFeats = (career: Career): (keyof typeof FEATS)[] =>
  idsOf(FEATS).filter((id) => career.feats.includes(id));

function ladders({ store, atlas }: Shell): HTMLElement[] {
  const rows = idsOf(HULLS).map((id) => {
    const won = rungsWon(store.profile, id);
    const rungs = Array.from({ length: TOP_RUNG }, (_, i) =>
      html('i', i < won ? 'is-filled' : '', String(i + 1)),
    );
    return html(
      'li',
      'climb',
      portrait(atlas, id),
      html('b', '', HULLS[id].name),
      decorative(html('span', 'climb-rungs', ...rungs)),
      html('span', 'label', `${won} of ${TOP_RUNG}`),
    );
  });
  return [html('ul', 'climbs', ...rows)];
}

function feats({ store: { profile } }: Shell): HTMLElement[] {
  const groups = {
    'Still to earn, the nearest first': openFeats(profile),
    Earned: earnedFeats(profile),
  };
  return Object.entries(groups)
    .filter(([, ids]) => ids.length > 0)
    .flatMap(([name, ids]) => [
      html('h3', 'label', name),
      html('ul', 'plaques', ...ids.map((id) => featPlaque(profile, id))),
    ]);
}

const TABS = {
  Bests: ({ store }: Shell) => bestRows(store.profile),
  Ladders: ladders,
  Feats: feats,
};

/** The bests of each mode, how far each hull has climbed, and the feats. */
export function createRecords(shell: Shell): Screen {
  const body = scroller('The records', 'page-body');
  const tally = html('p', 'page-tally label');
  const tabs = createTabs(idsOf(TABS), (name) => {
    body.replaceChildren(...TABS[name](shell));
    body.scrollTop = 0;
  });
  const header = { name: 'Records', className: 'records is-veiled', aside: tally };
  return {
    element: page(shell, header, tabs.element, body),
    open() {
      const earned = html('b', '', String(earnedFeats(shell.store.profile).length));
      tally.replaceChildren(earned, ' feats');
      tabs.showAgain();
    },
  };
}
