import { game, grantInvulnerability, Juice, ship, showEffect, world } from '../../engine/index.ts';
import { recordHistory } from '../sector/history.ts';
import { voyage } from '../state.ts';
import { damageArea } from './harm-enemy.ts';

/** The command that answers the offer of a revive: 1 takes it, and 0 ends the run. */
export const ANSWER_REVIVE = 'revive';

const REVIVE = {
  hullShare: 0.6,
  grace: 3,
  radius: 420,
  hit: { source: 'revive', damage: 200, knockBack: 900 },
};

function die(): void {
  game.phase = 'dead';
  recordHistory();
  Juice.fire('player_death');
  showEffect('shipDeath', ship, 220, 0xffb070);
}

/** If the hull is gone, offers a revive when there is one left, and otherwise ends the run. */
export function settleShipDeath(): void {
  if (ship.hp > 0 || game.phase === 'won') return;
  if (ship.deathDefiance < 1) return die();
  game.revivePrompt = { hullShare: REVIVE.hullShare };
  game.phase = 'revive';
}

/** Brings the ship back in a blast that clears the space round it, or lets it go. */
export function answerRevive(isTaken: boolean): void {
  const prompt = game.revivePrompt;
  if (!prompt) return;
  game.revivePrompt = null;
  if (!isTaken) return die();

  ship.deathDefiance--;
  ship.hp = ship.hpMax * prompt.hullShare;
  ship.shield = ship.shieldMax;
  ship.heat = 0;
  grantInvulnerability(ship, REVIVE.grace);
  damageArea(ship, REVIVE.radius, REVIVE.hit);
  world.enemyBullets.length = 0;
  voyage().slowMotionTimer = 0.25;
  game.phase = 'playing';
  Juice.fire('revive');
  showEffect('revive', ship, REVIVE.radius, 0xbfe8ff);
}
