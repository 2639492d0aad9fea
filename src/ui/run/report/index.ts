import { FIRST_HULL, FIRST_MODE, HULLS, MODES } from '../../../content/index.ts';
import { game, isOver } from '../../../engine/index.ts';
import { rowOf } from '../../../game/catalog/table.ts';
import { mutatorNames } from '../../career/wording.ts';
import { html } from '../../kit/dom.ts';
import { formatSalvage } from '../../kit/format.ts';
import { scroller } from '../../kit/parts.ts';
import type { UiActions } from '../../screens/screen.ts';
import { listFeats, scoreLine } from './career.ts';
import { runTotals } from './totals.ts';

/** A panel with the run's totals over columns of lists, which scroll if they must. */
export interface Report {
  element: HTMLElement;
  /** Shows the totals as they stand, and those of the columns that hold anything. */
  fill(...columns: HTMLElement[][]): void;
}

/** What it takes to fly the same run again, and the salvage in the bank if it is known. */
function provenance(banked: number | undefined): HTMLElement {
  const { mode = FIRST_MODE, hull = FIRST_HULL, rung = 1, seed } = game.runDef;
  const mutators = mutatorNames(game.runDef).join(', ');
  const facts = {
    Mode: rowOf(MODES, mode).name,
    Hull: rowOf(HULLS, hull).name,
    ...(mode === FIRST_MODE && { Rung: String(rung) }),
    ...(mutators && { Mutators: mutators }),
    ...(banked !== undefined && { 'Salvage banked': formatSalvage(banked) }),
    Seed: seed,
  };
  const items = Object.entries(facts).map(([name, value]) =>
    html('span', '', html('span', 'label', name), ' ', html('bdi', '', value)),
  );
  return html('p', 'provenance', ...items);
}

/** The panel of the pause menu and of the results. Once the run is over, it shows what that did for the career. */
export function createReport(actions: UiActions): Report {
  const body = scroller('The run', 'report');
  return {
    element: html('div', 'panel', body),
    fill(...columns) {
      const filled = columns.filter((column) => column.length > 0);
      body.replaceChildren(
        scoreLine(actions),
        runTotals(),
        ...(isOver(game.phase) ? listFeats(actions) : []),
        provenance(isOver(game.phase) ? actions.career().salvage : undefined),
        html('div', 'build', ...filled.map((column) => html('div', '', ...column))),
      );
      body.scrollTop = 0;
    },
  };
}
