// Headless runs, checked after every step.

import * as v from 'valibot';
import { HULLS, MODES, SECTORS } from '../../src/content/index.ts';
import { SIM_DT } from '../../src/engine/core/config/index.ts';
import { seededRandom, xpForLevel } from '../../src/engine/core/math/index.ts';
import { game, isOver, type RunDef } from '../../src/engine/core/state/index.ts';
import { gameLoopTick } from '../../src/engine/run/loop.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { offerCards } from '../../src/game/cards/choice.ts';
import { startHeadless } from '../../src/game/headless.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { TIERS } from '../../src/gpu/frame/tiers.ts';
import type { Atlas } from '../../src/view/art/atlas.ts';
import { SPRITES } from '../../src/view/art/sprites.ts';
import { createView } from '../../src/view/index.ts';
import { findBreach } from './invariants.ts';
import { createRandomPilot } from './random-pilot.ts';

/** One run to play. With no `seconds` it must come to an end by itself. */
export interface RunPlan {
  seed: string;
  hull: string;
  mode: string;
  sector: number;
  pilot: 'autopilot' | 'random';
  seconds?: number;
}

/** How far a run got, and what was wrong with it, if anything. */
export interface RunOutcome {
  steps: number;
  ending: string;
  breach?: string;
}

/** One run in so many is flown from start to end. */
const WHOLE_RUN_EVERY = 67;
/** Game seconds for the others, by their first sector: long enough to meet its boss. */
const SECONDS = [90, 45, 110, 20, 120];
/** The late sectors cost the most to step, so they come up least. */
const SECTOR_CYCLE = [1, 2, 1, 3, 1, 2, 4, 1, 2, 1, 5, 1, 2];
const LEVELS_A_SECTOR = 11;
/** Overtime should have ended any run long before this. */
const LONGEST_RUN_SECONDS = 40 * 60;
/** No freeze or choice holds a run up for so many frames. */
const LONGEST_WAIT = 600;

const FRAMES_A_PICTURE = 12;

/** Nothing is drawn, but the view must bear every state that the rules reach. */
const REGION = { u0: 0, v0: 0, u1: 1, v1: 1, width: 32, height: 32 };
const view = createView(
  Object.fromEntries(Object.keys(SPRITES).map((id) => [id, REGION])) as Atlas['sprites'],
);

/** The plan of each run by its number. Horde takes the place of some sectors, so a test holds that every mix comes up. */
export function planRun(index: number, seed: string): RunPlan {
  const hulls = Object.keys(HULLS);
  const modes = Object.keys(MODES);
  const hull = hulls[index % hulls.length]!;
  const mode = modes[Math.floor(index / hulls.length) % modes.length]!;
  const plan = { seed: `${seed}-${index}`, hull, mode };
  if ((index + 1) % WHOLE_RUN_EVERY === 0)
    return { ...plan, mode: mode === 'horde' ? 'hard' : mode, sector: 1, pilot: 'autopilot' };
  const sector = mode === 'horde' ? 1 : SECTOR_CYCLE[index % SECTOR_CYCLE.length]!;
  const pilot = index % 5 === 2 ? 'autopilot' : 'random';
  return { ...plan, sector, pilot, seconds: SECONDS[sector - 1] };
}

/** A run's definition. For a later sector, the ship carries a build that was picked at random. */
async function define({ seed, hull, mode, sector }: RunPlan): Promise<RunDef> {
  if (sector === 1) return { seed, hull, mode };
  const picker = createRandomPilot(seededRandom(`${seed} build`));
  await startHeadless({ seed, hull, mode }, picker);
  while (game.level < LEVELS_A_SECTOR * (Math.min(sector, SECTORS.length) - 1)) {
    game.xp += xpForLevel(game.level);
    offerCards();
    while (game.phase !== 'playing') picker.decide();
  }
  return { seed, hull, mode, carry: { ...packCarry(), sector } };
}

function findBadCheckpoint(): string | undefined {
  const { issues } = v.safeParse(RUN_DEF, JSON.parse(JSON.stringify(game.runDef)));
  return issues && `its checkpoint would be refused: ${v.summarize(issues)}`;
}

function fly(lastStep: number): string | undefined {
  let checked: RunDef | undefined;
  let waited = 0;
  for (let frame = 0; !isOver(game.phase) && game._simFrame < lastStep; frame++) {
    // A quarter less than a step, so that no mode's pace takes two in one frame.
    gameLoopTick(frame * SIM_DT * 750);
    if (frame % FRAMES_A_PICTURE === 0) view.fill(TIERS.low);
    waited = game._stepsThisFrame > 0 ? 0 : waited + 1;
    if (waited > LONGEST_WAIT) return `it is stuck in the phase "${game.phase}"`;
    if (waited > 0) continue;
    const breach = findBreach() ?? (checked === game.runDef ? undefined : findBadCheckpoint());
    if (breach) return breach;
    checked = game.runDef;
  }
  return undefined;
}

/** Plays a run until it ends, its time is up, or something is wrong. */
export async function playChecked(plan: RunPlan): Promise<RunOutcome> {
  const pilot = plan.pilot === 'random' ? createRandomPilot(seededRandom(plan.seed)) : AUTOPILOT;
  let breach: string | undefined;
  try {
    await startHeadless(await define(plan), pilot);
    breach = fly((plan.seconds ?? LONGEST_RUN_SECONDS) / SIM_DT);
    if (plan.seconds === undefined && !isOver(game.phase)) breach ??= 'it does not end';
  } catch (error) {
    breach = error instanceof Error ? error.stack : String(error);
  }
  return { steps: game._simFrame, ending: isOver(game.phase) ? game.phase : 'flying', breach };
}
