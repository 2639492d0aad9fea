import type { FeatId } from '../../../content/index.ts';
import { lockOn } from '../../../game/career/unlocks.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import type { SpriteId } from '../../../view/art/atlas.ts';
import { emblem, tinted } from '../../art/emblem.ts';
import { icon } from '../../art/icons/index.ts';
import { closeUp, portrait } from '../../art/portrait.ts';
import { lockNote } from '../../career/feats.ts';
import { html, withAttributes } from '../../kit/dom.ts';
import { preferred } from '../../kit/focus.ts';
import { namedValues, scroller } from '../../kit/parts.ts';
import type { Screen } from '../../screens/screen.ts';
import type { Shell } from '../../shell.ts';
import { page } from '../page.ts';
import { createTabs } from '../tabs.ts';
import { CHAPTERS, type CodexEntry } from './entries.ts';

const UNKNOWN = {
  name: 'Unknown',
  kind: 'Not found yet',
  description: 'Meet it in a run to fill in this page.',
};

/** All that runs have met. What is locked names its feat, and the rest is only an outline. */
export function createCodex(shell: Shell): Screen {
  const tally = html('p', 'page-tally label');
  const grid = scroller('Entries', 'codex-grid');
  const detail = withAttributes(html('div', 'codex-detail panel'), { 'aria-live': 'polite' });
  const isFound = ({ id }: CodexEntry): boolean => shell.store.profile.found.includes(id);

  const lockOf = ({ id }: CodexEntry): FeatId | undefined => lockOn(shell.store.profile, id);

  function picture(entry: CodexEntry, draw: (id: SpriteId) => HTMLElement): HTMLElement {
    const art = entry.sprite ? draw(entry.sprite) : emblem(entry.id);
    return html('span', `codex-picture ${isFound(entry) ? '' : 'is-unknown'}`, art);
  }

  const tintFor = (entry: CodexEntry): string => (isFound(entry) ? entry.tint : 'var(--mist)');

  function show(entry: CodexEntry): void {
    const lock = lockOf(entry);
    const { name, kind, description } = isFound(entry) || lock ? entry : UNKNOWN;
    const words = html(
      'div',
      'codex-words',
      html('p', 'label', kind),
      html('h3', '', name),
      html('p', 'codex-line', description),
    );
    if (lock) words.append(lockNote(shell.store.profile, lock));
    else if (isFound(entry) && entry.figures)
      words.append(namedValues('page-figures', entry.figures));
    tinted(detail, tintFor(entry)).replaceChildren(
      picture(entry, (id) => closeUp(shell.atlas, id)),
      words,
    );
  }

  function tile(entry: CodexEntry): HTMLElement {
    const isLocked = lockOf(entry) !== undefined;
    const name = html('span', 'codex-name', isFound(entry) || isLocked ? entry.name : '· · ·');
    const element = html(
      'button',
      'codex-tile',
      picture(entry, (id) => portrait(shell.atlas, id)),
      name,
    );
    if (isLocked)
      withAttributes(element, { 'aria-description': 'Locked' }).append(icon('menuLock'));
    else if (!isFound(entry)) element.ariaLabel = UNKNOWN.name;
    for (const type of ['focus', 'click']) element.addEventListener(type, () => show(entry));
    return preferred(tinted(element, tintFor(entry)));
  }

  const tabs = createTabs(idsOf(CHAPTERS), (chapter) => {
    grid.replaceChildren(...CHAPTERS[chapter].map(tile));
    grid.scrollTop = 0;
    show(CHAPTERS[chapter][0]!);
  });
  const header = { name: 'Codex', className: 'codex is-veiled', aside: tally };
  return {
    element: page(shell, header, tabs.element, html('div', 'codex-body', grid, detail)),
    open() {
      const all = Object.values(CHAPTERS).flat();
      tally.replaceChildren(html('b', '', String(all.filter(isFound).length)), ` of ${all.length}`);
      tabs.showAgain();
    },
  };
}
