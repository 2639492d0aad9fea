import { html } from '../kit/dom.ts';
import { listTotals } from './totals.ts';

const PAGES: Partial<Record<string, number>> = { PageUp: -1, PageDown: 1 };
const PAGE_SHARE = 0.8;

/** A panel with the run's totals over columns of lists, which scroll if they must. */
export interface Report {
  element: HTMLElement;
  /** Shows the totals as they stand, and those of the columns that hold anything. */
  fill(...columns: HTMLElement[][]): void;
  /** Scrolls on Page Up and Page Down. Returns whether the key was one of them. */
  onKey(event: KeyboardEvent): boolean;
}

/** The panel of the pause menu and of the results. */
export function createReport(): Report {
  const body = html('div', 'report');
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
    onKey({ key }) {
      const pages = PAGES[key];
      if (pages) body.scrollBy(0, pages * PAGE_SHARE * body.clientHeight);
      return pages !== undefined;
    },
  };
}
