import type { Painter } from './cell.ts';
import { Craft } from './craft.ts';
import type { Symmetry } from './relief.ts';

/** A painter that makes a `Craft` of that signature colour, hands it to `build`, and finishes it. */
export function machine(
  color: number,
  build: (craft: Craft) => void,
  symmetry?: Symmetry,
): Painter {
  return (cell) => {
    const craft = new Craft(cell, color, symmetry);
    build(craft);
    return craft.finish();
  };
}
