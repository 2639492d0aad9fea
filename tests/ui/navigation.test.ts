import { describe, expect, it } from 'vitest';
import type { PadButton } from '../../src/engine/input/gamepad.ts';
import { nearestToward } from '../../src/ui/kit/spatial.ts';
import { PadPresses } from '../../src/ui/pad-presses.ts';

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

describe('a pad in a menu', () => {
  function hold(presses: PadPresses, ms: number, x: number, ...held: PadButton[]) {
    return [...presses.read({ x, y: 0, scroll: 0, held: new Set(held) }, ms)];
  }

  it('presses a held button once', () => {
    const presses = new PadPresses();
    expect([0, 1000].flatMap((ms) => hold(presses, ms, 0, 'south'))).toEqual(['south']);
  });

  it('repeats a held direction after a wait, whether or not the stick wavers', () => {
    const presses = new PadPresses();
    const leans = [
      [0, 0.6],
      [100, 0.4],
      [200, 0.6],
      [400, 0.6],
      [520, 0.6],
    ] as const;
    expect(leans.map(([ms, x]) => hold(presses, ms, x).length)).toEqual([1, 0, 0, 1, 1]);
  });

  it('moves once for a press of the direction pad', () => {
    expect(hold(new PadPresses(), 0, 1, 'right')).toEqual(['right']);
  });

  it('does not carry a held direction into the next screen', () => {
    const presses = new PadPresses();
    hold(presses, 0, 1);
    presses.stopRepeating();
    expect(hold(presses, 5000, 1)).toEqual([]);
  });
});
