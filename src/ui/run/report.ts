import { html } from '../kit/dom.ts';
import { scroller } from '../kit/parts.ts';
import { listTotals } from './totals.ts';

/** A panel with the run's totals over columns of lists, which scroll if they must. */
export interface Report {
  element: HTMLElement;
  /** Shows the totals as they stand, and those of the columns that hold anything. */
  fill(...columns: HTMLElement[][]): void;
}

/** The panel of the pause menu and of the results. */
export function createReport(): Report {
  const body = scroller('The run', 'report');
  return {
    element: html('div', 'panel', body),
    fill(...columns) {
      const filled = columns.filter((column) => column.length > 0);
      body.replaceChildren(
        html('dl', 'totals', ...listTotals()),
        html('div', 'build', ...filled.map((column) => html('div', '', ...column))),
      );
      body.scrollTop = 0;
    },
  };
}
