import {
  along,
  angle,
  approach,
  dist,
  ECONOMY,
  game,
  grantInvulnerability,
  Juice,
  pointInCircle,
  type Portal,
  ship,
  showEffect,
  SIM_DT,
} from '../../engine/index.ts';
import { isRunWon } from '../bosses/fight.ts';
import { earnSalvage } from '../loot/salvage.ts';
import { scoreWin } from '../progress/score.ts';
import { stopWheel } from '../progress/wheel.ts';
import { hasLeftSector } from '../sector/departure.ts';
import { recordHistory } from '../sector/history.ts';
import { choices, voyage } from '../state.ts';
import { hubNear, neighboursOf } from '../world/layout.ts';
import { isFinaleBeaten } from './horde-rounds.ts';

/** The way out, which takes `seconds` inside it. */
export const PORTAL = { radius: 105, seconds: 0.9, color: 0xb9a0ff } as const;

/** A portal never opens nearer to the ship than this. */
const ELBOW_ROOM = 230;

/** Leaving pays this much salvage for each second left, and for each sector of the run so far. */
const PAY_A_SECOND = 0.15;

/** The salvage that leaving now would pay, before bonuses. */
export function earlyPay(): number {
  const { missionTimer, sector } = voyage();
  return missionTimer === Infinity ? 0 : Math.floor(PAY_A_SECOND * missionTimer * sector);
}

function openPortal(): void {
  const hub = hubNear(ship);
  // Down a spoke from the hub, if the ship is in the way: both are always clear.
  const aside = neighboursOf(hub).map((next) => along(hub, angle(hub, next), 2 * ELBOW_ROOM));
  const { x, y } = [hub, ...aside].find((spot) => dist(spot, ship) >= ELBOW_ROOM)!;
  game.portal = { x, y, charge: 0 };
  showEffect('shockWave', game.portal, 3 * PORTAL.radius, PORTAL.color, 'portal');
}

function enter(portal: Portal): void {
  if (game.isHorde) return win();
  stopWheel();
  earnSalvage(earlyPay());
  choices().owedOffers.push('sectorEnd');
  Juice.fire('warp_collect');
  showEffect('prize', portal, PORTAL.radius, PORTAL.color, 'portal');
}

function win(): void {
  stopWheel();
  earnSalvage(ECONOMY.win);
  scoreWin();
  recordHistory();
  game.phase = 'won';
}

function isSectorDone(): boolean {
  if (game.isHorde) return isFinaleBeaten();
  if (game.bossArena) return game.bossLevelCleared;
  const status = game.mission?.status;
  return status === 'won' || (status === 'failed' && voyage().missionTimer === 0);
}

/** Opens the portal when the sector is done, and takes the ship through it. The last boss ends the run, as does Horde's portal. */
export function updatePortal(): void {
  const { portal } = game;
  if (isRunWon()) {
    // The run is won, so nothing may kill the ship while the arena's last wave plays out.
    ship.hp = Math.max(1, ship.hp);
    grantInvulnerability(ship, 2 * SIM_DT);
    if (!game.bossArena?.wave) win();
  } else if (portal) {
    if (hasLeftSector() || ship.hp <= 0) return;
    portal.charge = approach(
      portal.charge,
      Number(pointInCircle(ship, portal, PORTAL.radius)),
      SIM_DT / PORTAL.seconds,
    );
    if (hasLeftSector()) enter(portal);
  } else if (isSectorDone()) openPortal();
}
