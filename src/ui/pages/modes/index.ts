import { FIRST_MODE } from '../../../content/index.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { scoreFactorOf } from '../../../game/run/twists.ts';
import { formatFactor, twistWords } from '../../career/wording.ts';
import { html } from '../../kit/dom.ts';
import { choose, chosen } from '../../kit/focus.ts';
import { button, scroller } from '../../kit/parts.ts';
import type { Screen } from '../../screens/screen.ts';
import type { Shell } from '../../shell.ts';
import { page } from '../page.ts';
import { createTabs } from '../tabs.ts';
import { modeCards } from './cards.ts';
import { ladderRows } from './ladder.ts';
import { mutatorRows } from './mutators.ts';
import { savedRows } from './saved.ts';

const TABS = {
  Modes: (shell: Shell) => [modeCards(shell), ...savedRows(shell)],
  Ladder: ladderRows,
  Mutators: mutatorRows,
};

/** The modes and the runs that can be continued; and the rung and the mutators of the next run. */
export function createModes(shell: Shell): Screen {
  const body = scroller('Modes and saved runs', 'page-body');
  const summary = html('p', 'label');
  const launch = button('Launch', () => shell.launcher.launch(FIRST_MODE));
  const dock = html('div', 'page-dock', summary, launch);
  let tab: keyof typeof TABS = 'Modes';

  function fill(): void {
    const next = shell.launcher.nextRun(FIRST_MODE);
    const factor = `Score ${formatFactor(scoreFactorOf(next))}`;
    summary.textContent = ['Standard', ...twistWords(next), factor].join(' · ');
    dock.hidden = tab === 'Modes';
    body.replaceChildren(...TABS[tab](shell));
  }

  /** The plaques are made anew, and the choice stays on the same one. */
  function refill(): void {
    if (element.hidden) return;
    const place = [...body.querySelectorAll('.plaque')].findIndex((each) => each === chosen);
    fill();
    if (place >= 0) choose(body.querySelectorAll<HTMLElement>('.plaque')[place]);
  }

  const tabs = createTabs(idsOf(TABS), (name) => {
    tab = name;
    fill();
    body.scrollTop = 0;
    body.querySelector('[role=radio][aria-checked=true]')?.scrollIntoView({ block: 'nearest' });
  });
  const header = { name: 'Modes', className: 'modes is-veiled' };
  const element = page(shell, header, tabs.element, body, dock);
  shell.store.subscribe(refill);
  return { element, open: () => tabs.showAgain() };
}
