import { sign, SIGNS } from '../../../view/art/world/signs.ts';

export const sprites = {
  furySigil: sign(SIGNS.fury, 6),
  hasteSigil: sign(SIGNS.haste, 6),
  ironSigil: sign(SIGNS.iron, 6),
  greedSigil: sign(SIGNS.greed, 6),
};
