import { describe, expect, it } from 'vitest';
import { nearestToward } from '../../src/ui/kit/spatial.ts';

describe('the choice', () => {
  const box = (left: number, top: number, width = 100) => ({
    left,
    top,
    right: left + width,
    bottom: top + 40,
  });
  // A row of three, over one wide button, with a small one far up in the corner.
  const boxes = [box(0, 100), box(110, 100), box(220, 100), box(60, 150, 200), box(400, 0, 40)];

  it('stays in its row past a nearer control in the next', () => {
    expect(nearestToward(box(0, 0), [box(110, 50), box(900, 0)], 'right')).toBe(1);
  });

  it.each([
    [0, 'right', 1],
    [2, 'left', 1],
    [0, 'down', 3],
    [3, 'up', 1],
    [2, 'up', 4],
    [0, 'left', -1],
    [3, 'down', -1],
  ] as const)('moves from %i %s to %i', (from, direction, to) => {
    expect(nearestToward(boxes[from]!, boxes, direction)).toBe(to);
  });
});
