// Ways to bring the interface of a page that is open `byHand` up to date with its run.

import type { Page } from 'playwright';
import { crank, skip } from '../../scripts/browser/hand-crank.ts';

/** Runs a few steps, and draws once. */
export const showFrame = (page: Page) => crank(page, 0.05, 20);

/** Draws twice, which is enough for a run that has only just begun to take a step. */
export const catchUp = (page: Page) => crank(page, 0.1, 20);

/** Waits out the delay of a screen whose phase has just begun. */
export async function showAfter(page: Page, seconds: number): Promise<void> {
  await showFrame(page);
  await skip(page, seconds);
  await showFrame(page);
}
