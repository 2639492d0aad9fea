import { expect, it } from 'vitest';
import { findBreach } from '../scripts/soak/invariants.ts';
import { planRun, playChecked } from '../scripts/soak/runs.ts';
import { HULLS, MODES } from '../src/content/index.ts';
import { Entity, game, Modifiers, ship, world } from '../src/engine/index.ts';
import { Physics } from '../src/engine/physics/index.ts';

const PLANS = Array.from({ length: 200 }, (_, index) => planRun(index, 'soak'));

it('the soak flies every hull in every mode, and from every sector by either pilot', () => {
  const mixes = (name: (plan: (typeof PLANS)[0]) => string) => new Set(PLANS.map(name)).size;
  expect(mixes(({ hull, mode }) => hull + mode)).toBe(
    Object.keys(HULLS).length * Object.keys(MODES).length,
  );
  expect(mixes(({ sector, pilot }) => sector + pilot)).toBe(5 * 2);
});

it.each([0, 3, 6, 8, 10, 12, 19])(
  'run %i of the soak is sound for its first 3 s',
  async (index) => {
    const { breach, steps } = await playChecked({ ...PLANS[index]!, seconds: 3 });
    expect(breach).toBeUndefined();
    expect(steps).toBeGreaterThan(60);
  },
);

it.each<[string, () => unknown]>([
  ['ship.heat is NaN', () => (ship.heat = NaN)],
  ['inside terrain', () => Object.assign(ship, { x: world.terrain[0]!.x, y: world.terrain[0]!.y })],
  ['outside the sealed arena', () => (game.sealedArena = true)],
  ['ids for the ship', () => Entity.create('enemy', {})],
  ['outlived', () => Modifiers.add({ target: 999, stat: 'hp', mode: 'flat', value: 1 })],
  ['colliders for', () => Physics.remove(world.terrain[0]!)],
])('the checks do see a breach: %s', async (breach, harm) => {
  await playChecked({ ...PLANS[3]!, seconds: 0.1 });
  harm();
  expect(findBreach()).toContain(breach);
});
