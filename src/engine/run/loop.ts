import { LOOP, SIM_DT } from '../core/config/index.ts';
import { clamp, countDown } from '../core/math/index.ts';
import { validate } from '../core/misuse.ts';
import { game, type Phase, ship } from '../core/state/index.ts';
import { hasExclusiveState } from '../player/states.ts';
import { RESCUE, sendCommand } from './commands.ts';
import { runner } from './rules.ts';
import { takeStep } from './step.ts';

/** Frames of exactly one step must take one step each, whichever way their timestamps round. */
const STEP_SLACK = 1e-9;

/** The phases in which the run waits for a choice. */
const WAITING = new Set<Phase>(['briefing', 'levelup', 'revive']);

let lastTimestamp: number | null = null;
/** Sim seconds that are owed but not yet stepped. */
let accumulator = 0;
let wasStalled = false;

/** Forgets the last timestamp and any owed time, so that the next tick only records the time. */
export function resetFrameTiming(): void {
  lastTimestamp = null;
  accumulator = 0;
  wasStalled = false;
}

const mayStep = (): boolean =>
  game.phase === 'playing' && game._hitFreezeTimer <= 0 && !runner.replay?.isOver;

function watchInvulnerability(seconds: number): void {
  const isSuspect = ship.invulnerable && !hasExclusiveState(ship, 'starpower');
  ship._invulnWallTime = isSuspect ? ship._invulnWallTime + seconds : 0;
  if (ship._invulnWallTime > LOOP.stuckInvulnerability) sendCommand(RESCUE);
}

function stepThrough(seconds: number): void {
  const dilation = clamp(game.juiceDilation, LOOP.minJuiceDilation, 1);
  const rate = Math.max(0, game.timeDilation * game.levelSpeedMult * dilation) || 0;
  const stepCap = LOOP.maxSteps * Math.max(1, Math.ceil(rate));
  accumulator = Math.min(accumulator + seconds * rate, LOOP.accumulatorCeiling * Math.max(1, rate));

  while (accumulator + STEP_SLACK >= SIM_DT && game._stepsThisFrame < stepCap) {
    accumulator -= SIM_DT;
    game._stepsThisFrame++;
    takeStep();
    // Time owed from before a level-up or a freeze is not made up after it.
    if (!mayStep()) {
      accumulator = Math.min(accumulator, SIM_DT - 2 * STEP_SLACK);
      break;
    }
  }
  game._dt = game._stepsThisFrame * SIM_DT;
  game._alpha = clamp(accumulator / SIM_DT, 0, 1);
}

/**
 * Takes the fixed steps that are due at an animation frame's timestamp. It draws nothing. It takes
 * none unless the phase is `'playing'`, or for a timestamp that is equal, earlier or not finite.
 */
export function gameLoopTick(timestampMs: number): void {
  validate(!runner.inside, 'gameLoopTick was called from the rules, which it runs.');
  game._dt = game._rawDt = game._stepsThisFrame = 0;
  if (!Number.isFinite(timestampMs)) return;
  const gap = Math.max(0, timestampMs - (lastTimestamp ?? timestampMs)) / 1000;
  lastTimestamp = timestampMs;
  if (gap === 0) return;

  const stalled = gap > LOOP.stallGap;
  const seconds = stalled ? SIM_DT : Math.min(gap, LOOP.maxSteps * SIM_DT);
  // Below normal rate a stall is worth less than a step, so a row of them has to add up.
  if (stalled && !wasStalled) accumulator = 0;
  wasStalled = stalled;
  game._rawDt = seconds;
  game.wallTime += gap;
  game.uiTime += seconds;
  game._invertScreenTimer = countDown(game._invertScreenTimer, seconds);

  if (WAITING.has(game.phase) && !runner.replay) runner.source?.decide?.();
  if (game.phase === 'playing' && runner.rules?.flight !== false) watchInvulnerability(seconds);
  if (mayStep()) stepThrough(seconds);
  else game._hitFreezeTimer = countDown(game._hitFreezeTimer, seconds);
}
