import { describe, expect, it } from 'vitest';
import {
  dist,
  game,
  playerInput,
  rand,
  setInputSource,
  ship,
  SIM_DT,
  world,
} from '../../src/engine/index.ts';
import { Ghost } from '../../src/game/autopilot/ghost.ts';
import { createPilot, type PilotOptions, PILOTS } from '../../src/game/autopilot/index.ts';
import { dropArtifactBox } from '../../src/game/loot/boxes.ts';
import { choices, loadout } from '../../src/game/state.ts';
import { threaten } from '../../src/game/threats/forecasts.ts';
import {
  begin,
  beginRun,
  listen,
  placeRock,
  play,
  steer,
  step,
  take,
  toughen,
  until,
} from './harness.ts';

/** Sets a pilot flying along +x, toward a box, in empty space. */
function setOff(options: PilotOptions): void {
  begin();
  dropArtifactBox({ x: 1100, y: 0 });
  setInputSource(createPilot(options));
  play(1);
}

function inputsAfter(happen: () => void, options: PilotOptions = {}): string[] {
  setOff(options);
  happen();
  return Array.from({ length: 30 }, () => (step(), JSON.stringify(playerInput)));
}

const markTheWay = () =>
  threaten('lobber', { x: ship.x + 0.8 * ship.vx, y: ship.y, radius: 110 }, 0.8);

describe('a pilot', () => {
  it('answers what it sees after 200 ms, and no sooner', () => {
    const undisturbed = inputsAfter(() => {});
    const first = inputsAfter(markTheWay).findIndex((input, i) => input !== undisturbed[i]);
    expect(first * SIM_DT).toBeCloseTo(0.2);
  });

  it.each([
    ['ace', false],
    ['blind', true],
  ] as const)('%s: is struck on marked ground, %s', (pilot, isStruck) => {
    setOff({ pilot });
    markTheWay();
    play(1.2);
    expect(game.damageTaken > 0).toBe(isStruck);
  });

  it.each(PILOTS)('%s: flies round a rock to a prize', (pilot) => {
    setOff({ pilot });
    placeRock(800, 0, 120);
    const knocks = listen('rock_hit');
    until(() => world.artifactBoxes.length === 0, 8);
    expect(knocks).toEqual([]);
  });

  it('loops only if it is the ace, and neither stalls', () => {
    const [ace, blind] = PILOTS.map((pilot) => {
      beginRun('kestrel', 'loops');
      toughen();
      setInputSource(createPilot({ pilot }));
      const [loops, stalls] = [listen('loop'), listen('ship_stalled')];
      play(25);
      expect(stalls).toEqual([]);
      return loops.length;
    });
    expect(ace).toBeGreaterThan(blind!);
  });

  it.each([true, false])('foresees a sharp turn with a Gyroscope, boosting: %s', (boost) => {
    begin();
    take('artifact', 'gyroscope');
    steer(1, 0, boost);
    play(0.8);
    const ghost = new Ghost();
    ghost.mirror();
    for (let leg = 0; leg < 4; leg++) ghost.fly({ x: 0, y: 1, boost }, 0.1);
    steer(0, 1, boost);
    play(0.4);
    expect(dist(ghost, ship)).toBeLessThan(20);
  });

  function picked(options: PilotOptions, seed = 'picks'): string {
    begin('kestrel', seed);
    choices().offers = ['charm', 'nanites', 'prow'].map((id) => ({
      type: 'stat',
      id,
      rarity: 'common',
    }));
    game.phase = 'levelup';
    createPilot(options).decide();
    return loadout().picks[0]!.id;
  }

  it('takes the best card, or the one that its build wants', () => {
    expect([picked({}), picked({ build: 'ram' })]).toEqual(['nanites', 'prow']);
  });

  it('picks at random without drawing from the run’s generator', () => {
    const seeds = Array.from('abcdefghijkl');
    expect(new Set(seeds.map((seed) => picked({ randomPicks: true }, seed))).size).toBe(3);
    const [after, afterRandom] = [{}, { randomPicks: true }].map((how) => (picked(how), rand()));
    expect(afterRandom).toBe(after);
  });
});
