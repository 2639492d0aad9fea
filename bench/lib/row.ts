import { show } from './figures.ts';
import type { Pages } from './pages.ts';

/** Prints a row's figures as they come, and remembers the targets that were missed. */
export class Report {
  readonly missed: string[] = [];

  /** A figure that has no target of its own. */
  note(what: string, value: number | string, verdict = ''): void {
    const shown = typeof value === 'number' ? show(value) : value;
    console.log(`  ${what.padEnd(52)} ${shown.padStart(9)}  ${verdict}`.trimEnd());
  }

  atMost(what: string, value: number, most: number): void {
    this.#judge(what, value, value <= most, `≤ ${show(most)}`);
  }

  atLeast(what: string, value: number, least: number): void {
    this.#judge(what, value, value >= least, `≥ ${show(least)}`);
  }

  #judge(what: string, value: number, holds: boolean, target: string): void {
    if (!holds) this.missed.push(what);
    this.note(what, value, `${target.padEnd(9)} ${holds ? 'holds' : 'MISSED'}`);
  }
}

/** What a row works with. */
export interface Run {
  pages: Pages;
  report: Report;
  rounds: number;
  /** A count of things, or of frames or seconds: as given, or cut down for a smoke run. */
  things: (count: number) => number;
  span: (length: number) => number;
  /** Where to keep the pictures that were checked. */
  shots: string | undefined;
}

/** One line of the table of targets. It throws if its work was not really done. */
export interface Row {
  about: string;
  run(run: Run): Promise<void>;
}
