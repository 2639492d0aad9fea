import { shape, turn } from '../../../view/art/kit/shape.ts';
import { sign } from '../../../view/art/world/signs.ts';

const SWORD = shape('9.6 0, 7 1.4, -3.4 1.4, -3.4 3.2, -4.8 3.2, -4.8 0.9, -8.4 0.9, -8.4 0');

/** A sword, a lightning bolt, an anvil and a magnet, each about 18 units across. */
const SIGNS = {
  fury: [turn(SWORD, -90), shape('-3.6 1, -7.6 -5.6, -6.6 2.6'), shape('3.6 1, 7.6 -5.6, 6.6 2.6')],
  haste: [shape('3.4 -9, -5.4 1.4, -0.8 1.4, -3 9, 5.6 -2, 0.8 -2')],
  iron: [
    shape(
      '-8.6 -5, 7.6 -5, 7.6 -2, ~2.6 -1, 2.6 2.4, 5.6 4.4, 5.6 6.4, -4.6 6.4, -4.6 4.4, -1.6 2.4, ~-1.6 -1, -4 -1.4, ~-7 -2, -8.5 -4.6',
    ),
  ],
  greed: [
    shape(
      '-7 -4, -2.8 -4, -2.8 1, ~-2.8 3.8, 0 3.8, ~2.8 3.8, 2.8 1, 2.8 -4, 7 -4, 7 1, ~7 8, 0 8, ~-7 8, -7 1',
    ),
    shape('-7 -8, -2.8 -8, -2.8 -5.2, -7 -5.2'),
    shape('7 -8, 2.8 -8, 2.8 -5.2, 7 -5.2'),
  ],
};

export const sprites = {
  furySigil: sign(SIGNS.fury, 6),
  hasteSigil: sign(SIGNS.haste, 6),
  ironSigil: sign(SIGNS.iron, 6),
  greedSigil: sign(SIGNS.greed, 6),
};
