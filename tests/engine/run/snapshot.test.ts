import { describe, expect, it } from 'vitest';
import {
  checkCapture,
  Clock,
  defineState,
  defineStateClass,
  endGame,
  enemyGrid,
  Entity,
  game,
  getCapture,
  hashState,
  loadState,
  Modifiers,
  rand,
  saveState,
  sendCommand,
  ship,
  Sig,
  type Snapshot,
  SpatialGrid,
  startNewGame,
  world,
} from '../../../src/engine/index.ts';
import { FakeDisplay, makeEnemy, startRun } from '../support.ts';

interface Bug {
  size: number;
  prey?: Bug;
}

class Hive {
  #queen: Bug | undefined;
  get queen() {
    return this.#queen;
  }
  crown(bug?: Bug) {
    this.#queen = bug;
  }
}
defineStateClass('Hive', Hive, {
  save: (hive) => hive.queen,
  create: () => new Hive(),
  load: (hive, queen) => hive.crown(queen),
  hash: (hive) => hive.queen,
});

const garden = defineState('garden', () => ({
  bugs: [] as Bug[],
  seen: new Map<Bug, number>(),
  fed: new Set<Bug>(),
  soil: new Float32Array(4),
  grid: new SpatialGrid<Bug>(10),
  hive: new Hive(),
  particles: 0,
  anything: undefined as unknown,
}));

function hatch(): void {
  const { bugs, seen, soil } = garden();
  const bug: Bug = { size: rand(), prey: bugs.at(-1) };
  bugs.push(bug);
  seen.set(bug, Clock.uniqueNow());
  soil[bugs.length % 4]! += Entity.create('bug', bug);
  Modifiers.add({ target: ship.eid, stat: 'thrust', mode: 'flat', value: bug.size, duration: 0.5 });
}

const GARDEN = {
  start: () => Sig.on('boost_started', hatch),
  step: () => Sig.fire('boost_started'),
  command: () => garden().particles++,
};

const stored = () => structuredClone(saveState());

describe('a slice', () => {
  it('is fresh in each run', () => {
    startRun(GARDEN).play(0.1);
    expect(garden().bugs).toHaveLength(6);
    startNewGame();
    expect(garden().bugs).toEqual([]);
  });

  it.each<[string, () => unknown]>([
    ['a field, whatever its name', () => garden().particles++],
    ['a typed array', () => garden().soil[3]!++],
    ['a grid', () => garden().grid.insertPoint({ size: 1 }, 0, 0)],
    ['an instance', () => garden().hive.crown({ size: 1 })],
    ['the next entity id', () => Entity.remove(Entity.create('bug', {}))],
    ['the unique clock', () => Clock.uniqueNow()],
    ['the enemy grid', () => enemyGrid.insertPoint(makeEnemy(), 0, 0)],
  ])('is hashed with the engine’s own state: %s', (_, change) => {
    startRun();
    const before = hashState();
    change();
    expect(hashState()).not.toBe(before);
  });

  it('changes no hash until it is used', () => {
    startRun();
    const before = hashState();
    defineState('unused', () => ({ list: [1, 2] }));
    expect(hashState()).toBe(before);
  });

  it('needs a name of its own', () => {
    expect(() => defineState('garden', () => 1)).toThrow(/"garden" is already defined/);
  });
});

describe('a snapshot', () => {
  it('goes on as the run would have, each time that it is loaded, and so does its capture', () => {
    startRun(GARDEN).play(1);
    sendCommand('count');
    const snapshot = stored();
    const playOn = () => {
      new FakeDisplay().play(6);
      return [hashState(), garden().bugs.length, getCapture()];
    };
    endGame();
    loadState(snapshot);
    const first = playOn();
    loadState(snapshot);
    expect(playOn()).toEqual(first);
    expect(checkCapture(getCapture()!)).toMatchObject({ outcome: 'matched', step: 420 });
    expect(hashState()).toBe(first[0]);
  });

  it('is a copy, which the run leaves alone', () => {
    const display = startRun(GARDEN);
    const snapshot = saveState();
    const before = hashState();
    display.play(1);
    loadState(snapshot);
    expect(hashState()).toBe(before);
  });

  it('keeps references: in circles, as keys, in instances, and across slices', () => {
    startRun(GARDEN).play(0.05);
    const [first, , last] = garden().bugs as [Bug, Bug, Bug];
    first.prey = last;
    garden().fed.add(last);
    garden().hive.crown(last);
    garden().grid.insertPoint(last, 5, 5);
    garden().anything = [ship, world, game];
    loadState(stored());

    const { bugs, seen, fed, hive, grid, anything } = garden();
    const bug = bugs[2]!;
    expect(bug).not.toBe(last);
    for (const same of [
      bugs[0]!.prey,
      [...seen.keys()][2],
      [...fed][0],
      hive.queen,
      grid.query(5, 5, 1)[0],
      Entity.get(4),
    ])
      expect(same).toBe(bug);
    expect((anything as object[]).map((each, i) => each === [ship, world, game][i])).toEqual([
      true,
      true,
      true,
    ]);
    expect(Entity.get(1)).toBe(ship);
  });

  it('holds and hashes a chain of any length', () => {
    startRun();
    const end: Bug = { size: 0 };
    let head = end;
    for (let size = 1; size < 50_000; size++) head = { size, prey: head };
    garden().bugs.push(head);
    const [before, snapshot] = [hashState(), saveState()];
    end.size++;
    expect(hashState()).not.toBe(before);
    loadState(snapshot);
    expect(hashState()).toBe(before);
  });

  it.each([
    [() => 1, /a function, in the field "anything"/],
    [new (class Wasp {})(), /an instance of Wasp/],
  ])('refuses state that is not data', (value, message) => {
    startRun();
    garden().anything = value;
    expect(saveState).toThrow(message);
  });

  it('is refused inside a step, and once the rules have changed their listeners', () => {
    expect(() => startRun({ step: saveState }).frame()).toThrow(/between steps/);
    startRun({ step: () => Sig.on('boost_started', hatch) }).frame();
    expect(saveState).toThrow(/Subscribe in start/);
    const display = startRun(GARDEN);
    Sig.on('ship_stalled', () => {});
    display.frame();
    expect(saveState().runDef).toEqual({ seed: 'test' });
  });

  it.each<[string, string, string, (snapshot: Snapshot) => unknown]>([
    ['another build’s', 'other build', 'playing', (snapshot) => ({ ...snapshot, build: 'old' })],
    [
      'one that went through JSON',
      'damaged',
      'playing',
      (each) => JSON.parse(JSON.stringify(each)),
    ],
    ['nothing', 'damaged', 'playing', () => undefined],
    ['one that lacks a slice', 'damaged', 'menu', (each) => (each.parts.delete('garden'), each)],
    ['one with a broken part', 'damaged', 'menu', (each) => (each.parts.set('core', 7), each)],
  ])('is not loaded if it is %s', (_, fault, phase, spoil) => {
    startRun(GARDEN).play(0.1);
    const snapshot = spoil(stored()) as Snapshot;
    expect(() => loadState(snapshot)).toThrow(
      expect.objectContaining({ name: 'SnapshotError', fault }),
    );
    expect(game.phase).toBe(phase);
  });
});
