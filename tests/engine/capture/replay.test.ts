import { describe, expect, it, vi } from 'vitest';
import { STEP } from '../../../src/engine/capture/capture.ts';
import { recordInput, recordState } from '../../../src/engine/capture/recorder.ts';
import {
  type Capture,
  CAPTURE_LIMITS,
  checkCapture,
  endGame,
  game,
  getCapture,
  hashState,
  isReplaying,
  playCapture,
  playerInput,
  rand,
  readCapture,
  type Rules,
  sendCommand,
  setInputSource,
  setRules,
  setSteering,
  ship,
  startNewGame,
  world,
  writeCapture,
} from '../../../src/engine/index.ts';
import { grantInvulnerability } from '../../../src/engine/player/invulnerability.ts';
import { FakeDisplay, makeEnemy, startRun } from '../support.ts';

/** Waits for a choice every 100 steps. A choice of 2 begins a new stage, as a new game. */
const RULES = {
  start() {},
  step() {
    ship.hp -= rand() / 100;
    if (game._simFrame % 100 === 99) game.phase = 'levelup';
  },
  command({ name, value }) {
    if (name !== 'pick') return;
    game.kills += value;
    game.phase = 'playing';
    if (value === 2) startNewGame({ seed: `${game.runDef.seed}+` });
  },
} satisfies Rules;

function record(seconds: number, rules: Partial<Rules> = RULES, pick = 1): Capture {
  const display = startRun(rules);
  setInputSource({
    sample(input) {
      setSteering(input, Math.cos(game.time), Math.sin(2 * game.time));
      input.boost = game._simFrame % 90 < 20;
    },
    decide: () => sendCommand('pick', pick),
  });
  display.play(seconds);
  setInputSource(null);
  return getCapture()!;
}

/** The rules, with one thing more done in the step that brings the count to `step`. */
function straying(step: number, stray: () => unknown): Rules {
  return {
    ...RULES,
    step() {
      RULES.step();
      if (game._simFrame + 1 === step) stray();
    },
  };
}

function fail(): never {
  throw new Error('boom');
}

it('a run with steering and choices comes out the same again', () => {
  const capture = record(12);
  const hash = hashState();
  expect(capture).toMatchObject({ endHash: hash, hashes: { length: 3 }, commands: { length: 7 } });
  expect(checkCapture(capture)).toMatchObject({ outcome: 'matched', step: 720, agreedAt: 720 });
  expect(hashState()).toBe(hash);
  expect(getCapture()).toEqual(capture);
});

it('a new game that the rules begin stays in the capture, and any other begins its own', () => {
  const capture = record(6, RULES, 2);
  expect(game.runDef.seed).toBe('test+++');
  expect(capture).toMatchObject({ runDef: { seed: 'test' }, commands: { length: 3 } });
  expect(checkCapture(capture).outcome).toBe('matched');
  startNewGame({ seed: 'next' });
  expect(getCapture()).toMatchObject({ runDef: { seed: 'next' }, commands: [] });
});

it('the capture outlasts its run', () => {
  const { endHash: _, ...capture } = record(2);
  endGame();
  expect(getCapture()).toEqual(capture);
  expect(checkCapture(capture).outcome).toBe('matched');
});

it('input that is not whole, or not in range, is flown as it is recorded', () => {
  const display = startRun();
  for (const moveX of [60.4, 1e9, NaN]) {
    playerInput.moveX = moveX;
    display.play(0.5);
  }
  expect(checkCapture(getCapture()!).outcome).toBe('matched');
});

it('the watchdog’s rescue, which follows the wall clock, is replayed at its step', () => {
  const capture = record(7, { start: () => grantInvulnerability(ship, Infinity) });
  expect(capture.commands).toMatchObject([{ name: 'rescue' }]);
  expect(checkCapture(capture).outcome).toBe('matched');
});

describe('a run that strays', () => {
  it.each<[string, () => unknown]>([
    ['the last bit of the ship’s place', () => (ship.x *= 1 + Number.EPSILON)],
    ['a draw from the generator', rand],
    ['an enemy', () => world.enemies.push(makeEnemy())],
    ['a choice that was never made', () => (game.phase = 'revive')],
  ])('by %s is caught at that very step', (_, stray) => {
    const capture = record(12);
    setRules(straying(437, stray));
    expect(checkCapture(capture)).toMatchObject({
      outcome: 'differs',
      step: 437,
      agreedAt: 300,
      summary: expect.stringContaining('at step 437'),
    });
  });

  it('by anything else is caught between two hashes, and the verdict claims no more', () => {
    const capture = record(12);
    setRules(straying(437, () => game.rams++));
    expect(checkCapture(capture).summary).toMatch(/^Differs by step 600: .* at step 300\.$/);
    setRules(straying(650, () => game.rams++));
    expect(checkCapture(capture)).toMatchObject({ outcome: 'differs', step: 720, agreedAt: 600 });
  });

  it('from its start is caught at step 0', () => {
    const capture = { ...record(1), runDef: { seed: 'another' } };
    expect(checkCapture(capture)).toMatchObject({ outcome: 'differs', step: 0, agreedAt: null });
  });
});

it('a capture ends with the step that threw, which throws again in a replay', () => {
  expect(() => record(2, straying(50, fail))).toThrow('boom');
  setRules(RULES);
  new FakeDisplay().play(1);
  const capture = getCapture()!;
  expect(capture).toMatchObject({ threw: true, track: { length: 50 * STEP.bytes } });

  expect(checkCapture(capture)).toMatchObject({ outcome: 'differs', step: 50 });
  setRules(straying(50, fail));
  expect(checkCapture(capture)).toMatchObject({
    outcome: 'threw',
    step: 50,
    error: new Error('boom'),
  });
});

it.each([30, 144])('the loop plays one at %i Hz, deaf to the player, and holds its end', (hz) => {
  const capture = record(6, RULES, 2);
  const observer = { judged: vi.fn(), left: vi.fn() };
  setInputSource({ sample: fail, decide: fail });
  playCapture(capture, observer);
  const display = new FakeDisplay();
  display.play(1, hz);
  sendCommand('pick', 1);
  display.play(8, hz);
  expect(observer.judged.mock.calls).toMatchObject([[{ outcome: 'matched' }]]);
  expect([hashState(), isReplaying(), observer.left.mock.calls.length]).toEqual([
    capture.endHash,
    true,
    0,
  ]);
  endGame();
  expect([isReplaying(), observer.left.mock.calls.length]).toEqual([false, 1]);
});

it('a run with too many commands keeps a capture of its first part, which says so', async () => {
  const display = startRun({ command: () => game.kills++ });
  display.play(1);
  for (let i = 0; i <= CAPTURE_LIMITS.commands; i++) sendCommand('count');
  display.play(1);
  const capture = await readCapture(new Blob([await writeCapture(getCapture()!)]));
  expect(checkCapture(capture)).toMatchObject({
    outcome: 'matched',
    step: 60,
    cut: 'commands',
    summary: expect.stringMatching(/^Matches up to step 60\. .* cut .* 10,000 commands/),
  });
});

it('a run of over ten hours keeps a capture of the first ten', () => {
  const { track } = record(1);
  for (let step = 0; step < CAPTURE_LIMITS.steps; step++) {
    recordInput(playerInput);
    recordState();
  }
  const capture = getCapture()!;
  expect(capture.track.length).toBe(CAPTURE_LIMITS.steps * STEP.bytes);
  expect(capture.track.subarray(0, track.length)).toEqual(track);
  expect([capture.endHash, capture.cut]).toEqual([undefined, 'steps']);
});
