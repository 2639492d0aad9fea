import * as v from 'valibot';
import { game, outcomeOf, ship, world } from '../../engine/core/state/index.ts';
import { diagEvent } from '../../engine/diag/index.ts';
import { presentState, resultOf } from '../../game/career/result.ts';
import type { RunReport } from '../../game/career/runs.ts';
import type { Save } from '../../game/career/schema.ts';
import { RUN_DEF } from '../../game/run-def.ts';
import { packCheckpoint } from '../../game/run/midway.ts';
import { loadout, voyage } from '../../game/state.ts';
import { randomWord } from './random-word.ts';

/** A run is saved once in `seconds` of play. Past `crowd` enemies, the wait grows with their number. */
const SAVING = { seconds: 10, crowd: 3000 };

/** Text that changes with every step and every choice. */
function describeMoment(): string {
  const { _simFrame, rerolls, banishes, mission } = game;
  const { sector } = voyage();
  const { picks } = loadout();
  return [
    _simFrame,
    sector,
    picks.length,
    rerolls,
    banishes,
    mission?.type,
    ship.deathDefiance,
  ].join();
}

/** The run that this page is flying, and how far its saves have got. */
export class FollowedRun {
  readonly id: string;
  /** The sector's state. It outlives the rebinding of `game`, so a run that was dropped can still be paid. */
  state = presentState();
  /** The latest save that this page made, and the stamp of the one before it. */
  #save: Save | undefined;
  #follows: string | undefined;
  #stamps: string[];
  #moment = '';
  #savedTime = game.time;

  /** A run that is continued has the stamps of the save that it goes on from. */
  constructor(id: string, from?: Save) {
    this.id = id;
    this.#stamps = from?.stamps ?? [];
    if (from) this.#moment = describeMoment();
  }

  /** Whether its state is still the engine's. */
  get isPresent(): boolean {
    return this.state.game === game;
  }

  /** In flight a save is due by the clock, and in any other phase as soon as anything has happened. */
  get isDue(): boolean {
    if (game.phase !== 'playing') return this.#moment !== describeMoment();
    const wait = SAVING.seconds * Math.max(1, world.enemies.length / SAVING.crowd);
    return game.time - this.#savedTime >= wait;
  }

  /** Makes a save of this moment, for the next report. Returns its stamp, or undefined if it made none. */
  checkpoint(): string | undefined {
    const moment = describeMoment();
    if (!this.isPresent || moment === this.#moment) return undefined;
    this.#moment = moment;
    this.#savedTime = game.time;
    if (outcomeOf(game.phase)) return undefined;
    const { success, output, issues } = v.safeParse(RUN_DEF, packCheckpoint());
    // The last sound save is worth more than one that could not be read back.
    if (!success) {
      diagEvent(`The run was not saved: ${v.summarize(issues)}`);
      return undefined;
    }
    const stamp = randomWord();
    this.#follows = this.#stamps[0];
    this.#stamps = [stamp, ...this.#stamps.slice(0, 1)];
    this.#save = {
      sector: voyage().sector,
      runDef: output,
      savedAt: Date.now(),
      stamps: this.#stamps,
    };
    return stamp;
  }

  /** Where the run stands; undefined if one of its counts is no count. */
  report(): RunReport | undefined {
    const result = resultOf(this.state);
    const { salvage, sector, kills, seconds, score, gauges } = result;
    const counts = [salvage, sector, kills, seconds, score, ...Object.values(gauges)];
    if (!counts.every((count) => Number.isSafeInteger(count) && count >= 0)) {
      diagEvent(`The run was not recorded: its counts are ${counts.join(', ')}`);
      return undefined;
    }
    return { ...result, id: this.id, save: this.#save, follows: this.#follows };
  }
}
