import { expect, it } from 'vitest';
import {
  debugOverlay,
  diagExpanded,
  setDebugOverlay,
  setDiagExpanded,
} from '../../../../src/engine/index.ts';

it('switches the overlay and its detail separately', () => {
  setDebugOverlay(true);
  expect([debugOverlay, diagExpanded]).toEqual([true, false]);
  setDebugOverlay(false);
  setDiagExpanded(true);
  expect([debugOverlay, diagExpanded]).toEqual([false, true]);
});
