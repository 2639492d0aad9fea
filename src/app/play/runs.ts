import * as v from 'valibot';
import {
  game,
  type GameState,
  outcomeOf,
  type Phase,
  type RunDef,
} from '../../engine/core/state/index.ts';
import { diagEvent, diagResetSpikes, resetMemoryPressure } from '../../engine/diag/index.ts';
import { startNewGame } from '../../engine/run/lifecycle.ts';
import { FIRST_MODE } from '../../game/content/modes.ts';
import { RUN_DEF } from '../../game/run/schema.ts';
import { MAX_SAVED_RUNS, recordRun, type RunReport, savedRuns } from '../../ui/profile/progress.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';

interface FollowedRun {
  id: string;
  /** The salvage that the profile has been given for it so far. */
  paid: number;
  /** It outlives the rebinding of `game`, so a run that has just been dropped can still be paid. */
  state: GameState;
  /** The phase when it was last recorded. */
  phase: Phase;
  /** The setting of the game's speed that this sector has been given, if any. */
  speed?: number;
}

/** A word that no other run or seed is likely to have. */
export const randomWord = (): string => Math.random().toString(36).slice(2, 10);

/** Starts the player's runs, and keeps the profile up to date with them. Other runs are left alone. */
export class Runs {
  #run: FollowedRun | undefined;
  /** The sector in which the rules last threw. */
  #distrusted: GameState | undefined;
  readonly #store: ProfileStore;
  readonly #tell: (news: string) => void;

  constructor(store: ProfileStore, tell: (news: string) => void) {
    this.#store = store;
    this.#tell = tell;
    store.subscribe(() => this.#keepSpeed());
  }

  /** Begins a run, or with the id of a saved one, goes on with that. */
  start(runDef: RunDef, id = randomWord()): void {
    this.bank();
    startNewGame(runDef);
    diagResetSpikes();
    resetMemoryPressure();
    this.#run = { id, paid: 0, state: game, phase: game.phase };
    this.#record();
  }

  /** Call it every frame. It records the run at each new sector and each change of phase. */
  watch(): void {
    if (this.#run && (this.#run.state !== game || this.#run.phase !== game.phase)) this.bank();
  }

  /** Records the run as it stands, as before the page goes away. */
  bank(): void {
    const run = this.#run;
    if (!run) return;
    this.#record();
    if (run.state === game) return;
    const isNextSector =
      game.sector === run.state.sector + 1 && game.runDef.seed === run.state.runDef.seed;
    this.#run = isNextSector ? { ...run, state: game, speed: undefined } : undefined;
    this.#record();
  }

  /**
   * Notes that the rules have thrown, so that a death in this sector leaves its checkpoint alone.
   * Returns the way to fly the sector again, if the run is the player's.
   */
  distrust(): (() => void) | undefined {
    if (!this.#run) return undefined;
    const { id, state } = this.#run;
    this.#distrusted = state;
    const saved = savedRuns(this.#store.profile).find((run) => run.id === id)?.saved;
    return () => this.start(structuredClone(saved?.runDef ?? state.runDef), id);
  }

  /** Each sector starts at the engine's own speed, and is recorded at once, which leads here. */
  #keepSpeed(): void {
    const run = this.#run;
    const { gameSpeed } = this.#store.profile.settings;
    if (run && run.speed !== gameSpeed) run.speed = run.state.timeDilation = gameSpeed;
  }

  /** A checkpoint that the format refused would make the whole profile unreadable. */
  #checkpointOf(id: string, runDef: RunDef): RunReport['checkpoint'] {
    if (!runDef.carry) return undefined;
    const { success, output, issues } = v.safeParse(RUN_DEF, runDef);
    if (!success) {
      diagEvent(`The checkpoint was not saved: ${v.summarize(issues)}`);
      return undefined;
    }
    const saved = savedRuns(this.#store.profile);
    if (saved.length >= MAX_SAVED_RUNS && !saved.some((run) => run.id === id))
      this.#tell(`Only ${MAX_SAVED_RUNS} saved runs are kept, so this one replaces the oldest.`);
    return output;
  }

  #record(): void {
    const run = this.#run;
    if (!run) return;
    const { id, paid, state } = run;
    const isExcused = state === this.#distrusted && state.phase === 'dead';
    const report: RunReport = {
      id,
      paid,
      mode: state.runDef.mode ?? FIRST_MODE,
      salvage: Math.floor(state.salvage),
      sector: state.sector,
      kills: state.kills,
      seconds: Math.floor(state.time),
      found: [...state.found],
      outcome: isExcused ? undefined : outcomeOf(state.phase),
      checkpoint: this.#checkpointOf(id, state.runDef),
    };
    run.phase = state.phase;
    // As with a checkpoint: one number that the format refused would cost the whole profile.
    const counts = [report.salvage, report.sector, report.kills, report.seconds];
    if (!counts.every((count) => Number.isSafeInteger(count) && count >= 0))
      return diagEvent(`The run was not recorded: its counts are ${counts.join(', ')}`);
    run.paid = Math.max(paid, report.salvage);
    this.#store.update((profile) => recordRun(profile, report));
  }
}
