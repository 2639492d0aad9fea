import { FIRST_HULL, HULLS } from '../../content/index.ts';
import { game, isOver, type RunDef } from '../../engine/core/state/index.ts';
import { diagResetSpikes, resetMemoryPressure } from '../../engine/diag/index.ts';
import { setPaused, startNewGame } from '../../engine/run/lifecycle.ts';
import { saveState } from '../../engine/run/snapshot.ts';
import { unlockedIn } from '../../game/career/define-run.ts';
import { owns } from '../../game/career/hulls.ts';
import { presentState } from '../../game/career/result.ts';
import {
  awardFeatsTo,
  beginRun,
  discardRun,
  findRun,
  recordRun,
  type Run,
  wouldEarnFeat,
} from '../../game/career/runs.ts';
import type { Save } from '../../game/career/schema.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { voyage } from '../../game/state.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import { FollowedRun } from './followed-run.ts';
import { loadSave } from './load-save.ts';
import { randomWord } from './random-word.ts';
import { Snapshots } from './snapshots.ts';

const NOT_SAVED = 'This run was ended or replaced in another tab, and is no longer being saved.';

/** The id of a link's run. No run of the player's own has it. */
const VISIT = 'a visit';

/** Starts the player's runs, and keeps the profile up to date with them. Other runs are left alone. */
export class Runs {
  #run: FollowedRun | undefined;
  /** Whether the profile still has the run open. A test flight's never does. */
  #isKept = false;
  /** Whether the run's end has been recorded. */
  #isOver = false;
  /** The setting of the game's speed that this sector has been given, if any. */
  #speed: number | undefined;
  /** The second of play in which feats were last looked for. */
  #lookedAt = 0;
  /** Counts the runs that have been left, so that a slow load cannot replace a later run. */
  #turn = 0;
  /** The stamps of the saves that the rules threw after, as often as they did. */
  readonly #faultsAfter: (string | undefined)[] = [];
  readonly #snapshots = new Snapshots();
  readonly #store: ProfileStore;
  readonly #tell: (news: string) => void;

  constructor(store: ProfileStore, tell: (news: string) => void) {
    this.#store = store;
    this.#tell = tell;
    store.subscribe(() => this.#keepSpeed());
  }

  /** Whether a run in this hull would be stored. One that the URL lends makes only a test flight. */
  wouldSave(hull: string): boolean {
    return this.#store.isAttached && owns(this.#store.profile, hull);
  }

  /** What the profile holds of the run that is being flown; undefined for one that is not the player's own. */
  get own(): Run | undefined {
    const id = this.#store.isAttached && this.#run?.id;
    return id ? findRun(this.#store.profile, id) : undefined;
  }

  /** Whether the run that is being flown came from a link. */
  get isVisiting(): boolean {
    return this.#run?.id === VISIT;
  }

  /** Begins a new run. */
  start(runDef: RunDef): void {
    const { hull = FIRST_HULL } = runDef;
    const id = randomWord();
    this.leave();
    startNewGame(runDef);
    if (owns(this.#store.profile, hull))
      this.#store.update((career) => beginRun(career, id, runDef));
    else if (this.#store.isAttached)
      this.#tell(
        `${rowOf(HULLS, hull).name} is locked, so this is a test flight: it is not saved.`,
      );
    this.#follow(id);
    this.save();
  }

  /** Begins the run of a link. The profile never hears of it, so it earns nothing and displaces no save. */
  visit(runDef: RunDef): void {
    this.leave();
    startNewGame(runDef);
    this.#follow(VISIT);
  }

  /** Goes on with a saved run, paused. */
  async resume(id: string): Promise<void> {
    this.leave();
    this.#store.sync();
    const turn = this.#turn;
    const save = this.#saveOf(id);
    if (!save) return;
    // A snapshot that has led to two faults would lead to a third. The checkpoint lays the sector out afresh.
    const isDoomed = this.#faultsAfter.filter((stamp) => stamp === save.stamps[0]).length > 1;
    const snapshot = isDoomed ? undefined : await this.#snapshots.find(id, save.stamps);
    if (turn !== this.#turn) return;
    // A run that an earlier release saved has no set of its own.
    const runDef = { unlocked: unlockedIn(this.#store.profile, save.runDef.mode), ...save.runDef };
    const loss = loadSave(runDef, snapshot);
    if (loss) this.#tell(loss);
    setPaused(true);
    this.#follow(id, save);
  }

  /** Call it every frame. It saves the run when that is due, at each new sector and feat, and at its end. */
  watch(): void {
    const run = this.#run;
    if (!run) return;
    const hasTurned = !run.isPresent || isOver(game.phase) !== this.#isOver;
    if (hasTurned || run.isDue || this.#hasMetFeat(run)) this.save();
  }

  /** Saves the run as it stands, and banks its salvage. */
  save(): void {
    const run = this.#run;
    if (!run) return;
    const { state } = run;
    if (
      voyage().sector === state.voyage.sector + 1 &&
      game.runDef.seed === state.game.runDef.seed
    ) {
      run.state = presentState();
      this.#speed = undefined;
      this.#keepSpeed();
    }
    this.#isOver = isOver(game.phase);
    const stamp = run.checkpoint();
    this.#record(run);
    // A tab that is further on keeps its checkpoint, and so its snapshot too.
    if (stamp && this.#saveOf(run.id)?.stamps[0] === stamp) this.#snapshot(run.id, stamp);
    if (!run.isPresent) this.#run = undefined;
  }

  /** Saves the run, and stops following it. */
  leave(): void {
    this.save();
    this.#run = undefined;
    this.#turn++;
  }

  /** Gives up the run for good. Its salvage stays banked. */
  discard(): void {
    const id = this.#run?.id;
    this.leave();
    if (id && this.#isKept) this.#store.update((career) => discardRun(career, id));
  }

  /**
   * Stops following a run whose rules have thrown, so that nothing of half a step is saved. Returns the
   * way back to its last save, if it has one.
   */
  abandon(): (() => Promise<void>) | undefined {
    const id = this.#run?.id;
    this.#run = undefined;
    const save = id && this.#saveOf(id);
    if (!save) return undefined;
    this.#faultsAfter.push(save.stamps[0]);
    return () => this.resume(id);
  }

  /** Deletes the snapshots of runs that can no longer be continued. */
  pruneSnapshots(): void {
    void this.#snapshots.prune((id) => this.#saveOf(id) !== undefined);
  }

  /** Looks once in each second of play, so that a feat is stored and announced as it is earned. */
  #hasMetFeat(run: FollowedRun): boolean {
    const second = Math.floor(game.time);
    if (second === this.#lookedAt || !this.#store.isAttached) return false;
    this.#lookedAt = second;
    const report = run.report();
    return report !== undefined && wouldEarnFeat(this.#store.profile, report);
  }

  #saveOf(id: string): Save | undefined {
    return findRun(this.#store.profile, id)?.saved ?? undefined;
  }

  #snapshot(id: string, stamp: string): void {
    this.#snapshots.hold(stamp, saveState());
    if (this.#store.isAttached) void this.#snapshots.store(id);
  }

  #follow(id: string, from?: Save): void {
    diagResetSpikes();
    resetMemoryPressure();
    this.#run = new FollowedRun(id, from);
    this.#isKept = findRun(this.#store.profile, id) !== undefined;
    this.#isOver = false;
    this.#speed = undefined;
    this.#keepSpeed();
  }

  /** Each sector starts at the engine's own speed. */
  #keepSpeed(): void {
    const run = this.#run;
    const { gameSpeed } = this.#store.profile.settings;
    if (run && this.#speed !== gameSpeed) this.#speed = run.state.game.timeDilation = gameSpeed;
  }

  #record(run: FollowedRun): void {
    const report = run.report();
    if (!report || !findRun(this.#store.profile, run.id)) return this.#noteIfDropped(run);
    this.#store.update((career) => {
      recordRun(career, report);
      if (this.#store.isAttached) awardFeatsTo(career, run.id);
    }, run.id);
    if (!report.outcome) this.#noteIfDropped(run);
  }

  #noteIfDropped({ id }: FollowedRun): void {
    if (!this.#isKept || findRun(this.#store.profile, id)?.isOver === false) return;
    this.#isKept = false;
    this.#tell(NOT_SAVED);
  }
}
