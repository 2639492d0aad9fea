import { HULLS, RUNGS } from '../../../content/index.ts';
import { openRung, rungOf, rungsWon, TOP_RUNG } from '../../../game/career/ladder.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { scoreFactorOf } from '../../../game/run/twists.ts';
import { plaque } from '../../career/plaque.ts';
import { formatFactor } from '../../career/wording.ts';
import { html, withAttributes } from '../../kit/dom.ts';
import { preferred } from '../../kit/focus.ts';
import type { Shell } from '../../shell.ts';

function rungPlaque({ launcher, store, notify }: Shell, rung: number): HTMLElement {
  const hull = launcher.chosenHull();
  const { name, description } = RUNGS[idsOf(RUNGS)[rung - 1]!];
  const chosen = rungOf(store.profile, hull);
  const isWon = rung <= rungsWon(store.profile, hull);
  const isLocked = rung > openRung(store.profile, hull);
  const state = isWon ? 'Won · ' : isLocked ? 'Locked · ' : 'Open · ';
  const element = plaque('button', {
    badge: html('span', 'hex', html('b', 'hex-number', String(rung))),
    name,
    figure: state + formatFactor(scoreFactorOf({ rung })),
    line: description,
    tint: isWon ? 'var(--gold)' : 'var(--cyan)',
  });
  element.classList.toggle('is-on', rung <= chosen);
  element.addEventListener('click', () => {
    if (isLocked) notify(`Win rung ${rung - 1} in the ${HULLS[hull].name} to open this one.`);
    else store.update((profile) => (profile.rung = rung));
  });
  if (rung === chosen) preferred(element);
  return withAttributes(element, {
    role: 'radio',
    'aria-checked': String(rung === chosen),
    'aria-disabled': String(isLocked),
  });
}

/** The chosen hull's ladder, on which to pick a rung. Those that are lit are in force. */
export function ladderRows(shell: Shell): HTMLElement[] {
  const hull = shell.launcher.chosenHull();
  const won = `${HULLS[hull].name}: ${rungsWon(shell.store.profile, hull)} of ${TOP_RUNG} won.`;
  const rungs = Array.from({ length: TOP_RUNG }, (_, i) => rungPlaque(shell, i + 1));
  return [
    html(
      'p',
      'page-note',
      html('b', '', won),
      ' Each rung of Standard adds a rule, and multiplies the score.',
    ),
    withAttributes(html('div', 'plaques is-ladder', ...rungs), {
      role: 'radiogroup',
      'aria-label': 'Rung',
    }),
  ];
}
