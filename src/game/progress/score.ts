import { game, ship, type SignalContext } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { ramStrength } from '../combat/contact.ts';
import { ELITE, enemyById } from '../horde/index.ts';
import { terms, voyage } from '../state.ts';

/** Points for each XP that a kill is worth, and for each second that a mission has left, by sector. */
const POINTS = { perXp: 10, perSecondLeft: 50 };
/** A win multiplies the score by this. */
const WIN = 1.5;

/** From 1 below ramming speed, to 4 at a heavy ram. */
export function speedFactor(): number {
  return 1 + ramStrength(ship);
}

/** 1, and one more for each milestone that the kill streak has passed. */
export function chainFactor(): number {
  return 1 + game.streak;
}

function addPoints(points: number): void {
  voyage().score += Math.round(points * terms().score);
}

/** The listener that scores a kill. */
export function scoreKill({ uid1 }: SignalContext): void {
  const { kind, affix } = enemyById(uid1)!;
  const worth = rowOf(catalog.foes, kind).xp * (affix ? ELITE.xp : 1);
  addPoints(worth * POINTS.perXp * speedFactor() * chainFactor());
}

/** The listener that scores the time left when a mission is won. */
export function scoreMission({ num1: isWon }: SignalContext): void {
  const { sector, missionTimer } = voyage();
  if (isWon && missionTimer < Infinity) addPoints(missionTimer * POINTS.perSecondLeft * sector);
}

/** Adds the bonus for winning the run. */
export function scoreWin(): void {
  voyage().score = Math.round(voyage().score * WIN);
}
