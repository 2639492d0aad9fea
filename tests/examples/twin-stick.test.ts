import * as engine from 'starwake/engine';
import { beforeAll, expect, it } from 'vitest';
import { ARENA, fight, TWIN_STICK } from '../../examples/twin-stick/rules.ts';

beforeAll(engine.initPhysics);

/** Circles the middle, and fires at the nearest foe. */
function fightBack(input: engine.InputState): void {
  const { hero, foes } = fight();
  const [foe = ARENA] = foes.toSorted((a, b) => engine.dist(a, hero) - engine.dist(b, hero));
  const { x, y } = engine.along(ARENA, engine.angle(hero, foe), 1);
  engine.setAim(input, x, y);
  engine.setSteering(input, engine.cos(2 * engine.game.time), engine.sin(2 * engine.game.time));
  input.buttons = 1;
}

function start(sample: (input: engine.InputState) => void): void {
  engine.setRules(TWIN_STICK);
  engine.setInputSource({ sample });
  engine.startNewGame({ seed: 'arena' });
}

function playFor(seconds: number): void {
  engine.resetFrameTiming();
  for (let i = 0; i <= 60 * seconds; i++) engine.gameLoopTick((1000 * i) / 60);
}

it('a hero who does nothing is lost, and one who fights back clears waves', () => {
  start(() => {});
  playFor(20);
  expect([engine.game.phase, fight().hero.lives]).toEqual(['dead', 0]);
  start(fightBack);
  playFor(100);
  expect(fight().tally.wave).toBeGreaterThan(6);
});

it('a snapshot holds the whole fight', () => {
  start(fightBack);
  playFor(15);
  const snapshot = structuredClone(engine.saveState());
  const ending = () => (playFor(10), [engine.hashState(), structuredClone(fight())]);
  const first = ending();
  engine.loadState(snapshot);
  expect(ending()).toEqual(first);
});
