import { ECONOMY, MISSION_TIMERS, SIM_DT, VISION } from '../../engine/core/config/index.ts';
import { approach } from '../../engine/core/math/index.ts';
import { Sig } from '../../engine/core/signals.ts';
import {
  game,
  type Mission,
  type MissionOffer,
  type MissionType,
} from '../../engine/core/state/index.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { PRIZES } from '../content/prizes.ts';
import { rowOf } from '../content/table.ts';
import { earnSalvage, salvageWorth } from '../loot/salvage.ts';
import { beacons } from './beacons.ts';
import { chase } from './chase.ts';
import { convoy } from './convoy.ts';
import { exterminate } from './exterminate.ts';
import { extraction } from './extraction.ts';
import { gauntlet } from './gauntlet.ts';
import { holdout } from './holdout.ts';
import { infiltrate } from './infiltrate.ts';
import type { MissionRules } from './kit.ts';
import { scavenge } from './scavenge.ts';

/** A share smaller than this is nothing. */
const ROUNDING = 1e-9;

/** The rules of every mission. */
export const MISSIONS: { [Type in MissionType]: MissionRules<Type> } = {
  beacons,
  extraction,
  chase,
  scavenge,
  gauntlet,
  holdout,
  infiltrate,
  convoy,
  exterminate,
};

/** The rules of a mission, typed to take that mission. */
export function rulesOf<Type extends MissionType>(mission: Mission<Type>): MissionRules<Type> {
  return MISSIONS[mission.type];
}

/** The salvage that a mission pays in this sector, before bonuses. */
function basePay(): number {
  return ECONOMY.mission * game.sector;
}

/** The salvage that a mission would pay now, bonuses included. */
export function missionPay(): number {
  return salvageWorth(basePay());
}

/** Why a mission has failed. */
export function causeOfFailure(mission: Mission): string {
  const rules = rulesOf(mission);
  const isLost = (rules.objective(mission).risk?.left ?? 1) < ROUNDING;
  return isLost && rules.lost ? rules.lost : 'Time ran out';
}

/** Lays out a mission, and starts the sector's timer. */
export function beginMission({ type, reward }: MissionOffer): void {
  game.mission = { ...MISSIONS[type].plan(), type, reward, status: 'active' } as Mission;
  game.missionTimer = MISSION_TIMERS[type];
  game.found.add(type);
}

function conclude(mission: Mission, status: 'won' | 'failed'): void {
  const rules = rulesOf(mission);
  mission.status = status;
  rules.end?.();
  if (status === 'won') {
    game.missionsWon++;
    earnSalvage(basePay());
    rowOf(PRIZES, mission.reward).give();
    Juice.fire(rules.juice ?? 'event_done');
  }
  Sig.fire('mission_ended', 0, 0, Number(status === 'won'), 0, mission.type);
}

/** One step of the mission, and of the darkness that it may bring. */
export function updateMission(): void {
  const { mission, vision } = game;
  const isActive = mission?.status === 'active';
  const isDark = isActive && rulesOf(mission).isDark;
  vision.darkness = approach(
    vision.darkness,
    isDark ? VISION.darkness : 0,
    SIM_DT / VISION.fadeSeconds,
  );
  if (!isActive) return;
  const outcome =
    rulesOf(mission).step(mission) ?? (game.missionTimer === 0 ? 'failed' : undefined);
  if (outcome) conclude(mission, outcome);
}
