import { afterAll, beforeAll, expect, it } from 'vitest';
import * as engine from '../../src/engine/index.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { STARWAKE } from '../../src/game/rules.ts';
import { type Game, useBrowser } from '../support/game.ts';

interface Recording {
  seed: string;
  inputs: engine.InputState[];
  commands: engine.Command[];
  /** The state's hash before every 60th step. */
  hashes: string[];
}

const LEAST_STEPS = 30 * 60;
const MOST_STEPS = 180 * 60;

/** The autopilot's run in Node: 30 s, and longer if it has not yet killed and picked a card. */
async function record(seed: string): Promise<Recording> {
  const recording: Recording = { seed, inputs: [], commands: [], hashes: [] };
  await engine.initPhysics();
  engine.setRules({
    ...STARWAKE,
    command(command) {
      recording.commands.push(command);
      STARWAKE.command(command);
    },
  });
  engine.setInputSource({
    ...AUTOPILOT,
    sample(input) {
      if (engine.game._simFrame % 60 === 0) recording.hashes.push(engine.hashState());
      AUTOPILOT.sample(input);
      recording.inputs.push({ ...input });
    },
  });
  engine.startNewGame({ seed });
  const isEnough = (): boolean =>
    recording.inputs.length >
    Math.max(LEAST_STEPS, (recording.commands[0]?.step ?? MOST_STEPS) + 120);
  for (
    let frame = 0;
    !isEnough() && engine.game.phase !== 'dead' && frame < 2 * MOST_STEPS;
    frame++
  )
    engine.gameLoopTick((frame * 1000) / 60);
  return recording;
}

/** Runs in the page. It draws now and then, so that a view that touched the state would show. */
async function replay([{ seed, inputs, commands }, hz]: readonly [Recording, number]): Promise<
  string[]
> {
  const live = window.starwake.engine;
  const hashes: string[] = [];
  live.setInputSource({
    sample(input) {
      const step = live.game._simFrame;
      if (step % 60 === 0 && step < inputs.length) hashes.push(live.hashState());
      Object.assign(input, inputs[step]);
    },
    decide() {
      if (commands[0]?.step !== live.game._simFrame) return;
      const { name, value } = commands.shift()!;
      live.sendCommand(name, value);
    },
  });
  live.startNewGame({ seed });
  for (
    let seconds = 0;
    live.game._simFrame < inputs.length && seconds < inputs.length / 30;
    seconds += 5
  ) {
    await window.crank(5 * hz, 1000 / hz, false);
    await window.crank(1, 1000 / hz, true);
  }
  return hashes;
}

const open = useBrowser('webgl2');
let recording: Recording;
let game: Game;

beforeAll(async () => {
  recording = await record('replay');
  game = await (await open('', { byHand: true })).ready();
});
afterAll(() => game.close());

it('the recorded run lasts 30 s, with kills and a level-up', () => {
  expect(recording.inputs.length).toBeGreaterThan(LEAST_STEPS);
  expect(engine.game.kills).toBeGreaterThan(0);
  expect(engine.game.picks).not.toEqual([]);
  expect(new Set(recording.hashes).size).toBe(recording.hashes.length);
});

it.each([30, 60, 144])('Chromium at %i Hz gives the hashes that Node gave', async (hz) => {
  expect(await game.page.evaluate(replay, [recording, hz] as const)).toEqual(recording.hashes);
  await game.expectSound('webgl2');
});
