// Plays snapshots on. Run as a program, it does so for those on its standard input, in a fresh process.

import { buffer } from 'node:stream/consumers';
import { deserialize } from 'node:v8';
import {
  game,
  getCapture,
  hashState,
  initPhysics,
  isOver,
  loadState,
  setInputSource,
  setRules,
  type Snapshot,
} from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { STARWAKE } from '../../src/game/rules.ts';
import { FakeDisplay } from '../engine/support.ts';

/** A snapshot, and the step to play it to. */
export interface Leg {
  snapshot: Snapshot;
  end: number;
}

/** Lets the autopilot fly to a step. Short frames never take two steps, even on Hard. */
export function flyTo(step: number): void {
  setInputSource(AUTOPILOT);
  const display = new FakeDisplay();
  while (game._simFrame < step && !isOver(game.phase)) display.frame(15);
}

/** All that two runs must agree on. */
export function outcome(): string {
  const { track, commands, hashes } = getCapture()!;
  return [
    game._simFrame,
    hashState(),
    track.reduce((sum, byte) => sum + byte, track.length),
    commands.length,
    hashes,
  ].join(' ');
}

if (process.argv[1] === import.meta.filename) {
  await initPhysics();
  setRules(STARWAKE);
  for (const { snapshot, end } of deserialize(await buffer(process.stdin)) as Leg[]) {
    loadState(snapshot);
    flyTo(end);
    console.log(outcome());
  }
}
