import { LOOP } from '../core/config/index.ts';
import { game } from '../core/state/index.ts';

/** Stops the steps for a moment, to give a blow weight. A request over the budget is shortened. */
export function requestHitFreeze(seconds: number): void {
  if (game._hitFreezeTimer > 0) return;
  const recent = game._recentFreezes.filter(({ end }) => end > game.uiTime - LOOP.freezeWindow);
  const spent = recent.reduce((sum, freeze) => sum + freeze.seconds, 0);
  // A freeze ends on a frame, so it can overrun by one.
  const cost = Math.min(seconds + game._rawDt, LOOP.freezeBudget - spent);
  if (!(cost > game._rawDt)) return;
  game._hitFreezeTimer = cost - game._rawDt;
  game._recentFreezes = [...recent, { end: game.uiTime + cost, seconds: cost }];
}
