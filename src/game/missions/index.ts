import {
  approach,
  ECONOMY,
  game,
  Juice,
  type Mission,
  type MissionOffer,
  Sig,
  SIM_DT,
  VISION,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { MissionRules, Objective } from '../catalog/mission.ts';
import { rowOf } from '../catalog/table.ts';
import { earnSalvage, salvageWorth } from '../loot/salvage.ts';
import { voyage } from '../state.ts';

/** With this little time left, the clock is the risk that matters. */
const LAST_SECONDS = 20;
/** A share smaller than this is nothing. */
const ROUNDING = 1e-9;

/** The rules of a mission. */
export function rulesOf(mission: Mission): MissionRules {
  return rowOf(catalog.missions, mission.type);
}

/** The state of the mission that is being flown, if it is of this type. */
export function stateOf<State extends object>(rules: MissionRules<State>): State | undefined {
  const { mission } = game;
  return mission && rulesOf(mission) === rules ? (mission as State) : undefined;
}

/** The salvage that a mission pays in this sector, before bonuses. */
function basePay(): number {
  return ECONOMY.mission * voyage().sector;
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

/** What a mission asks now, and how it will fail: by its own risk, or by the clock if that is nearer. */
export function objectiveOf(mission: Mission): Objective {
  const rules = rulesOf(mission);
  const objective = rules.objective(mission);
  const seconds = voyage().missionTimer;
  if (objective.risk && seconds > LAST_SECONDS) return objective;
  const label = `Fails in ${Math.ceil(seconds)} s`;
  return { ...objective, risk: { label, left: Math.min(1, seconds / rules.seconds) } };
}

/** Lays out a mission, and starts the sector's timer. */
export function beginMission({ type, reward }: MissionOffer): void {
  const rules = rowOf(catalog.missions, type);
  game.mission = { ...rules.plan(), type, reward, status: 'active' };
  voyage().missionTimer = rules.seconds;
  game.found.add(type);
}

function conclude(mission: Mission, status: 'won' | 'failed'): void {
  const rules = rulesOf(mission);
  mission.status = status;
  rules.end?.();
  if (status === 'won') {
    game.missionsWon++;
    earnSalvage(basePay());
    rowOf(catalog.prizes, mission.reward).give();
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
    rulesOf(mission).step(mission) ?? (voyage().missionTimer === 0 ? 'failed' : undefined);
  if (outcome) conclude(mission, outcome);
}
