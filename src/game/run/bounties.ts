// After a mission is won, up to three bounties, each harder and richer. One that is missed ends them.

import {
  countDown,
  defineState,
  game,
  Juice,
  magnitude,
  randInt,
  ship,
  Sig,
  SIM_DT,
  world,
} from '../../engine/index.ts';
import type { BountyRules } from '../catalog/bounty.ts';
import { catalog } from '../catalog/index.ts';
import type { Goal } from '../catalog/mission.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import { callWave } from '../director/index.ts';
import { bearingAhead } from '../director/placement.ts';
import { dropArtifactBox } from '../loot/boxes.ts';
import { earnSalvage } from '../loot/salvage.ts';
import { voyage } from '../state.ts';
import { isDue } from '../timers.ts';
import { type Hub, hubNear, neighboursOf } from '../world/layout.ts';
import { nth } from './itinerary.ts';

/** What each tier pays for each sector of the run so far. The last also leaves an artifact. */
export const BOUNTY_PAY = [10, 20, 35] as const;

/** The seconds before each is posted. */
const BREATHER = 4;

/** A bounty that is being flown. */
export interface Bounty {
  type: string;
  /** Seconds left. */
  timer: number;
  state: object;
}

/** The sector's bounties. */
export const bounties = defineState('bounties', () => ({
  won: 0,
  isMissed: false,
  open: null as Bounty | null,
  waitTimer: BREATHER,
}));

/** The rules of a bounty. */
export const rulesOfBounty = ({ type }: Bounty): BountyRules => rowOf(catalog.bounties, type);

/** The salvage that a tier pays in this sector, before bonuses. */
export const bountyPay = (tier: number): number => BOUNTY_PAY[tier - 1]! * voyage().sector;

/** Where the open bounty wants the ship; undefined if there is none. */
export function bountyGoal(): Goal | undefined {
  const { open } = bounties();
  return open ? rulesOfBounty(open).goal(open.state) : undefined;
}

/** Whether the last bounty has been won, or one has been missed. */
export const areBountiesOver = (): boolean =>
  bounties().isMissed || bounties().won === BOUNTY_PAY.length;

/** A clearing next to the portal's and not the ship's own, so that the way out is never far. */
function pickClearing(): Hub {
  const here = hubNear(ship);
  const hubs = neighboursOf(hubNear(game.portal!)).filter(
    ({ column, row }) => column !== here.column || row !== here.row,
  );
  const inside = hubs.filter(({ x, y }) => magnitude(x, y) <= world.levelRadius);
  const choice = inside.length > 0 ? inside : hubs;
  return choice[randInt(0, choice.length - 1)]!;
}

/** Opens a bounty of a type as the next tier, if there is time for it before overtime. The portal must be open. */
export function postBounty(type: string): void {
  const tier = bounties().won + 1;
  const rules = rowOf(catalog.bounties, type);
  if (voyage().missionTimer < rules.seconds) return;
  bounties().open = { type, timer: rules.seconds, state: rules.plan(pickClearing(), tier) };
  game.found.add(type);
  for (let wave = 1; wave < tier; wave++) callWave(bearingAhead());
}

function pay({ type }: Bounty): void {
  const tier = ++bounties().won;
  earnSalvage(bountyPay(tier));
  if (tier === BOUNTY_PAY.length) dropArtifactBox(ship);
  Juice.fire('event_done');
  Sig.fire('bounty_won', 0, 0, tier, 0, type);
}

function fly(bounty: Bounty): void {
  bounty.timer = countDown(bounty.timer, SIM_DT);
  if (rulesOfBounty(bounty).step(bounty.state)) pay(bounty);
  else if (bounty.timer === 0) bounties().isMissed = true;
  else return;
  bounties().open = null;
  bounties().waitTimer = BREATHER;
}

/** Posts each bounty in its turn, and settles it. */
export function updateBounties(): void {
  const state = bounties();
  if (state.open) return fly(state.open);
  if (areBountiesOver() || !game.portal || game.mission?.status !== 'won') return;
  if (isDue(state, 'waitTimer', SIM_DT, Infinity))
    postBounty(nth(idsOf(catalog.bounties), voyage().sector + state.won));
}
