import { dailySeed, type ModeId, MODES } from '../../../content/index.ts';
import { formatCount } from '../../../engine/index.ts';
import { dailyRecordOf, recordOf } from '../../../game/career/records.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { emblem, tinted } from '../../art/emblem.ts';
import { mutatorNames, twistWords } from '../../career/wording.ts';
import { html, withAttributes } from '../../kit/dom.ts';
import { preferred } from '../../kit/focus.ts';
import { formatClock } from '../../kit/format.ts';
import type { Profile } from '../../profile/format.ts';
import type { Shell } from '../../shell.ts';

/** The colour of each mode. */
export const MODE_TINTS: Record<ModeId, string> = {
  standard: 'var(--cyan)',
  hard: 'var(--ember)',
  daily: 'var(--gold)',
  horde: 'var(--violet)',
};

function bestOf(profile: Profile, mode: ModeId): string {
  const isDaily = mode === 'daily';
  const { runs, score, fastestWin, kills } = isDaily
    ? dailyRecordOf(profile, dailySeed(new Date()))
    : recordOf(profile, mode);
  if (runs === 0) return isDaily ? 'Not flown today' : 'Not flown yet';
  if (score > 0) return `Best score ${formatCount(score)}`;
  return fastestWin === null
    ? `Best ${formatCount(kills)} kills`
    : `Won in ${formatClock(fastestWin)}`;
}

function modeCard({ launcher, store }: Shell, id: ModeId): HTMLElement {
  const { name, description } = MODES[id];
  const next = launcher.nextRun(id);
  const twists = (id === 'daily' ? mutatorNames(next) : twistWords(next)).join(' · ');
  const element = html(
    'button',
    'mode panel',
    emblem(`${id}Mode`),
    html('span', 'mode-name', name),
    html('span', 'mode-line', description, html('b', 'mode-twists', twists)),
    html('span', 'mode-best label', bestOf(store.profile, id)),
  );
  element.addEventListener('click', () => launcher.launch(id));
  withAttributes(element, { 'aria-label': name, 'aria-description': `${description} ${twists}` });
  return preferred(tinted(element, MODE_TINTS[id]));
}

/** A card for each mode, which launches it. */
export function modeCards(shell: Shell): HTMLElement {
  return html('div', 'mode-cards', ...idsOf(MODES).map((id) => modeCard(shell, id)));
}
