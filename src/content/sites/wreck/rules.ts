import { along, angle, makeMover, ship, Sig, TAU, world } from '../../../engine/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { dropGems } from '../../../game/loot/salvage.ts';
import { isShipWithin, keepAsLeft } from '../../../game/world/features.ts';
import { SITE_RADIUS } from '../../../game/world/plot.ts';
import { OUTLINES } from '../../../game/world/rocks.ts';

/** The kinds of solid structure. Each is drawn by the look of the same id. */
export const STRUCTURES = ['hulk', 'outpost'] as const;

/** A structure is within `reach` of the hull's centre when the two have just struck. */
const WRECK = { radius: 105, junk: 4, salvage: 3, reach: 50, gems: 3 };

/** The listener that shakes gems out of a structure which the hull has just struck. */
function shakeWreck(): void {
  const struck = world.structures.find((each) => isShipWithin(each, each.radius + WRECK.reach));
  if (!struck || struck.salvage === 0) return;
  struck.salvage--;
  keepAsLeft(struck);
  dropGems(along(struck, angle(struck, ship), struck.radius + WRECK.reach), WRECK.gems);
}

export const wreck: SiteRules = {
  order: 10,
  name: 'Wreck',
  description: 'A hard knock shakes salvage loose. Its junk makes a fine missile.',
  color: 0xd6c08a,
  build(plot, at) {
    const kind = plot.pick(STRUCTURES);
    const outline = STRUCTURES.indexOf(kind);
    plot.contents.structures.push({
      ...plot.feature(at, WRECK.radius),
      kind,
      outline,
      salvage: WRECK.salvage,
    });
    for (const spot of plot.circle(at, WRECK.junk, SITE_RADIUS - 20)) {
      plot.contents.junk.push({
        ...plot.feature(spot, plot.between(16, 24)),
        ...makeMover(spot.x, spot.y),
        outline: plot.pick(OUTLINES),
        angle: plot.between(0, TAU),
        spin: 0,
      });
    }
  },
  listen: () => Sig.on('rock_hit', shakeWreck),
};
