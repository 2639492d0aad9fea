import type { Painter } from './cell.ts';
import { Craft } from './craft.ts';
import type { Symmetry } from './relief.ts';

/** A painter of a machine with that signature colour, which `build` puts together. */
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
