import { expect, it, onTestFinished, vi } from 'vitest';
import { Pairs } from '../../src/engine/core/grid/pairs.ts';
import { enemyGrid, world } from '../../src/engine/index.ts';
import { begin, buoy, play, step } from './harness.ts';

it.each(['mite', 'brood'] as const)(
  'a stack of %ss parts, at a cost in step with its size',
  (kind) => {
    const count = 2000;
    begin();
    for (let i = 0; i < count; i++) buoy(700, 0, kind);

    let pairs = 0;
    const find = Reflect.get(Pairs.prototype, 'find');
    const spy = vi.spyOn(Pairs.prototype, 'find').mockImplementation(function (this: Pairs, read) {
      find.call(this, (batch) => ((pairs += batch.end / 2), read(batch)));
    });
    onTestFinished(() => spy.mockRestore());
    step();
    expect(pairs / count).toBeGreaterThan(1);
    expect(pairs / count).toBeLessThan(100);

    play(3);
    const stacked = world.enemies.map(({ x, y }) => enemyGrid.countNear(x, y, 0));
    expect(Math.max(...stacked)).toBeLessThan(8);
    const spanOf = (values: number[]) => Math.max(...values) - Math.min(...values);
    const [width, height] = [world.enemies.map(({ x }) => x), world.enemies.map(({ y }) => y)];
    expect(spanOf(width) / spanOf(height)).toBeCloseTo(1, 0);
  },
);
