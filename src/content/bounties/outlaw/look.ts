import type { Goal } from '../../../game/catalog/mission.ts';
import { GEM_COLOR } from '../../../game/loot/salvage.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import type { BountyLook } from '../../../view/missions/look.ts';
import { sights } from '../../../view/missions/signs.ts';
import { drawOne, type Look } from '../../../view/places/look.ts';
import type { Outlaw } from './rules.ts';

const PRICE: Look<Goal> = {
  color: GEM_COLOR,
  overhang: 110,
  draw(easel, at) {
    sights(easel, at, 1.5 * at.size + 30);
    easel.frame.markings
      .image(easel.sprites.bounty, at.x, at.y - 1.5 * at.size - 52, 1.5)
      .tint(at.color);
  },
};

/** Golden sights, and the price on its head. */
export const look: BountyLook<Outlaw> = { draw: (easel, { goal }) => drawOne(easel, goal, PRICE) };

export const icon: Drawing = {
  body: 'M24 14l9 17-9-4-9 4z',
  line: `${circle(24, 24, 17)}M24 2v8M24 38v8M2 24h8M38 24h8`,
};
