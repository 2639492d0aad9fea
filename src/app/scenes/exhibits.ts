import { type SiteId, SITES } from '../../content/index.ts';
import { dist, type Point } from '../../engine/core/math/index.ts';
import { makeMover, world } from '../../engine/core/state/index.ts';
import { idsOf } from '../../game/catalog/table.ts';
import { dropGems } from '../../game/loot/salvage.ts';
import { arrivals, surroundings } from '../../game/state.ts';
import { emptyChunks, makeSolid } from '../../game/world/chunks.ts';
import { listsOf } from '../../game/world/features.ts';
import { generateChunk } from '../../game/world/generate.ts';

/** The sites stand in two rows, above and below the start. */
const ROWS = { spacing: 390, offset: 290 };

/** Finds the first site of a kind to the east, and brings a copy of it to a point. */
function fetchSite(kind: SiteId, to: Point): void {
  for (let column = 1; ; column++) {
    const chunk = generateChunk(column, 0);
    const found = chunk.locations.find((site) => site.kind === kind);
    if (!found) continue;
    const site = { ...found };
    chunk.hubs = chunk.spokes = chunk.starlightBeams = chunk.terrain = chunk.floaters = [];
    for (const [features, loaded] of listsOf(chunk)) {
      for (const feature of features.filter((each) => dist(each, site) <= site.radius)) {
        const spot = { x: feature.x + to.x - site.x, y: feature.y + to.y - site.y };
        Object.assign(feature, 'prevX' in feature ? makeMover(spot.x, spot.y) : spot);
        feature.chunk = surroundings().centreChunk;
        loaded.push(feature);
      }
    }
    return;
  }
}

/** Empties the ground round the start, and lays out one of every site and visitor there. */
export function exhibitSites(): void {
  emptyChunks();
  world.levelRadius = Infinity;
  const kinds = idsOf(SITES);
  const columns = Math.ceil(kinds.length / 2);
  for (const [i, kind] of kinds.entries())
    fetchSite(kind, {
      x: ((i % columns) - (columns - 1) / 2) * ROWS.spacing,
      y: i < columns ? -ROWS.offset : ROWS.offset,
    });
  surroundings().obstacles = [...world.structures];
  makeSolid(world);
  dropGems({ x: -300, y: 0 }, 4);
  arrivals().cometTimer = arrivals().starTimer = arrivals().beltTimer = 0;
}
