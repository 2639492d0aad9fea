import { describe, expect, it } from 'vitest';
import type { PadButton } from '../../src/engine/input/gamepad.ts';
import { PadPresses } from '../../src/ui/navigation/pad-presses.ts';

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
