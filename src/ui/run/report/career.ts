// What a report says of the score, the feats, the rung and the mutators.

import { FEATS, FIRST_HULL, FIRST_MODE, MUTATORS, RUNGS } from '../../../content/index.ts';
import { formatCount, game, isOver } from '../../../engine/index.ts';
import { openFeats } from '../../../game/career/feats.ts';
import { isLadderRun, rungsWon, TOP_RUNG } from '../../../game/career/ladder.ts';
import { recordOf } from '../../../game/career/records.ts';
import type { Career } from '../../../game/career/schema.ts';
import { idsOf, rowOf } from '../../../game/catalog/table.ts';
import { twistsOf } from '../../../game/run/twists.ts';
import { terms, voyage } from '../../../game/state.ts';
import { featPlaque, MUTATOR_TINT } from '../../career/feats.ts';
import { formatFactor } from '../../career/wording.ts';
import { html } from '../../kit/dom.ts';
import type { UiActions } from '../../screens/screen.ts';
import { entry, group } from './entries.ts';

/** How many of the feats still to earn the results show. */
const NEAREST = 3;

function honours(career: Career): string[] {
  const { mode = FIRST_MODE, hull = FIRST_HULL, rung = 1 } = game.runDef;
  const { score } = voyage();
  const isBest = isOver(game.phase) && score > 0 && score >= recordOf(career, mode).score;
  const hasClimbed =
    game.phase === 'won' && isLadderRun(game.runDef) && rung === rungsWon(career, hull);
  const climb = rung < TOP_RUNG ? `Rung ${rung + 1} is open` : 'The ladder is climbed';
  return [...(isBest ? ['New best'] : []), ...(hasClimbed ? [climb] : [])];
}

/** The score, with what the run's twists multiply it by, and any record that it has set. */
export function scoreLine(actions: UiActions): HTMLElement {
  const factor = terms().score === 1 ? '' : ` ${formatFactor(terms().score)}`;
  const won = actions.ownRun() ? honours(actions.career()) : [];
  return html(
    'p',
    'score-line',
    html('span', 'label', `Score${factor}`),
    html('b', '', formatCount(voyage().score)),
    ...won.map((honour) => html('span', 'honour label', honour)),
  );
}

/** The feats that the run has earned, and the nearest of the rest. Nothing, if it is not the player's own. */
export function listFeats(actions: UiActions): HTMLElement[] {
  const run = actions.ownRun();
  if (!run) return [];
  const career = actions.career();
  const list = (name: string, ids: (keyof typeof FEATS)[]): HTMLElement[] =>
    group(
      name,
      'plaques',
      ids.map((id) => featPlaque(career, id)),
    );
  const earned = idsOf(FEATS).filter((id) => run.feats.includes(id));
  const nearest = openFeats(career).slice(0, NEAREST);
  return [
    html('div', 'run-feats', ...list('Feats earned', earned), ...list('Nearest feats', nearest)),
  ];
}

/** The rules that the run's rung and mutators add. */
export function listTwists(): HTMLElement[] {
  const entries = twistsOf(game.runDef)
    .slice(1)
    .map((id) => {
      const { name, description } = rowOf({ ...RUNGS, ...MUTATORS }, id);
      if (id in MUTATORS) return entry(id, [name], [description], MUTATOR_TINT);
      return entry('ladder', [name], [description], 'var(--cyan)');
    });
  return group('Rules in force', 'entries is-wordy', entries);
}
