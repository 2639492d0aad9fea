import { beforeEach, expect, it } from 'vitest';
import { hashState, world } from '../../src/engine/index.ts';
import { ignite, stun } from '../../src/game/combat/harm-enemy.ts';
import { chaseSpeed } from '../../src/game/horde/bodies.ts';
import { promote, spawnEnemy } from '../../src/game/horde/roster.ts';
import { arm, begin, hit, play, step, toughen } from './harness.ts';

beforeEach(() => begin());

it('an enemy copies, clones and prints as plain data', () => {
  const enemy = spawnEnemy('mite', 700, -20.5);
  const copies = [{ ...enemy }, structuredClone(enemy), JSON.parse(JSON.stringify(enemy))];
  for (const copy of copies) expect(copy).toMatchObject({ kind: 'mite', x: 700, y: -20.5 });
});

it('each enemy keeps its own fields while others die and are replaced', () => {
  const marked = new Map<number, number>();
  for (let round = 1; round <= 20; round++) {
    for (let i = 0; i < 7; i++) {
      const enemy = spawnEnemy('mite', 900 + 40 * i, 40 * round);
      marked.set(enemy.eid, (enemy.hp = enemy.hpMax = 100 * round + i));
    }
    for (const enemy of world.enemies.filter(({ eid }) => (eid + round) % 5 === 0)) {
      marked.delete(enemy.eid);
      hit(enemy, 1e6);
    }
    step();
    expect(new Map(world.enemies.map(({ eid, hp }) => [eid, hp]))).toEqual(marked);
    expect(world.enemies.every(({ hp, hpMax }) => hp === hpMax)).toBe(true);
  }
});

it('the short cut for plain chasers changes nothing in a fight', () => {
  function fight(beforeEachStep: () => void): string {
    begin();
    toughen();
    arm('nova', 2);
    for (let i = 0; i < 300; i++)
      spawnEnemy(i % 20 === 0 ? 'brood' : 'mite', 600 * Math.cos(i), (300 + i) * Math.sin(i));
    promote(spawnEnemy('mite', 500, 0), 'commander');
    let steps = 0;
    play(6, () => {
      const victim = world.enemies[(7 * steps++) % world.enemies.length]!;
      if (steps % 9 === 0) stun(victim, 0.2);
      if (steps % 14 === 0) ignite(victim, 1, 'test');
      beforeEachStep();
    });
    return hashState();
  }
  let shortCuts = 0;
  const withShortCut = fight(
    () => (shortCuts += world.enemies.filter((_, slot) => chaseSpeed[slot]).length),
  );
  expect(shortCuts).toBeGreaterThan(10_000);
  expect(fight(() => chaseSpeed.fill(0))).toBe(withShortCut);
});
