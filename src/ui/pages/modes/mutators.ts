import { FEATS, type MutatorId, MUTATORS } from '../../../content/index.ts';
import { mutatorsOf } from '../../../game/career/define-run.ts';
import { describeFeat } from '../../../game/career/feats.ts';
import { lockOn } from '../../../game/career/unlocks.ts';
import { idsOf } from '../../../game/catalog/table.ts';
import { scoreFactorOf } from '../../../game/run/twists.ts';
import { emblem } from '../../art/emblem.ts';
import { lockNote, MUTATOR_TINT } from '../../career/feats.ts';
import { plaque } from '../../career/plaque.ts';
import { formatFactor } from '../../career/wording.ts';
import { html, withAttributes } from '../../kit/dom.ts';
import { preferred } from '../../kit/focus.ts';
import type { Shell } from '../../shell.ts';

function mutatorPlaque({ store, notify }: Shell, id: MutatorId): HTMLElement {
  const { name, description } = MUTATORS[id];
  const lock = lockOn(store.profile, id);
  const isOn = mutatorsOf(store.profile).includes(id);
  const element = plaque('button', {
    badge: emblem(id),
    name,
    figure: (isOn ? 'On · ' : '') + `Score ${formatFactor(scoreFactorOf({ mutators: [id] }))}`,
    line: description,
    footer: lock && [lockNote(store.profile, lock)],
    tint: MUTATOR_TINT,
  });
  element.classList.toggle('is-on', isOn);
  element.addEventListener('click', () => {
    if (lock) return notify(`The feat ${FEATS[lock].name} unlocks ${name}. ${describeFeat(lock)}`);
    store.update((profile) => {
      profile.mutators = profile.mutators.filter((each) => each !== id).concat(isOn ? [] : [id]);
    });
  });
  return withAttributes(preferred(element), {
    role: 'switch',
    'aria-checked': String(isOn),
    'aria-disabled': String(lock !== undefined),
  });
}

/** A switch for each mutator. */
export function mutatorRows(shell: Shell): HTMLElement[] {
  return [
    html(
      'p',
      'page-note',
      'For any mode but the Daily. A run with mutators does not climb the ladder.',
    ),
    html('div', 'plaques', ...idsOf(MUTATORS).map((id) => mutatorPlaque(shell, id))),
  ];
}
