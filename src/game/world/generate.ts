import { magnitude, makeMover, TAU, weightedPick, world } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { BiomeDef } from '../catalog/rows.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import type { Chunk } from './features.ts';
import { SPOKE_RADIUS } from './layout.ts';
import { Plot, SITE_RADIUS } from './plot.ts';
import { FLOATERS, OUTLINES } from './rocks.ts';

const SITES_PER_CHUNK = 3;
const FLOATERS_PER_CHUNK = 5;

function addLanes(plot: Plot, biome: BiomeDef): void {
  const { hubs, spokes, starlightBeams } = plot.contents;
  hubs.push(plot.feature(plot.hub, plot.hub.radius));
  // The spokes to the west and north are those chunks' own.
  for (const { x, y } of plot.neighbours.slice(0, 2)) {
    const spoke = { ...plot.feature(plot.hub, SPOKE_RADIUS), to: { x, y } };
    spokes.push(spoke);
    if (plot.rng() < biome.beams) starlightBeams.push({ ...spoke, radius: SPOKE_RADIUS / 2 });
  }
}

function pickSite(plot: Plot, biome: BiomeDef, isFirst: boolean): string {
  const ids = idsOf(catalog.sites);
  const chanceOf = (id: string): number | undefined => rowOf(catalog.sites, id).chance;
  const byChance = ids.find((id) => isFirst && chanceOf(id) && plot.rng() < chanceOf(id)!);
  return (
    byChance ?? weightedPick(ids, (id) => (chanceOf(id) ? 0 : (biome.sites[id] ?? 1)), plot.rng)!
  );
}

function addSites(plot: Plot, biome: BiomeDef): void {
  for (let i = 0; i < SITES_PER_CHUNK; i++) {
    const kind = pickSite(plot, biome, i === 0);
    const at = plot.claim(SITE_RADIUS);
    if (!at || magnitude(at.x, at.y) > world.levelRadius) continue;
    const site = { ...plot.feature(at, SITE_RADIUS), kind };
    plot.contents.locations.push(site);
    rowOf(catalog.sites, kind).build(plot, at, `${site.chunk}:${site.slot}`);
  }
}

function addRocks(plot: Plot, { rocks }: BiomeDef): void {
  for (let i = 0; i < rocks.count; i++) {
    const radius = plot.between(rocks.minRadius, plot.between(rocks.minRadius, rocks.maxRadius));
    const at = plot.claim(radius);
    if (at)
      plot.contents.terrain.push({ ...plot.feature(at, radius), outline: plot.pick(OUTLINES) });
  }
}

function addFloaters(plot: Plot): void {
  for (let i = 0; i < FLOATERS_PER_CHUNK; i++) {
    const at = plot.anywhere(0);
    plot.contents.floaters.push({
      ...plot.feature(at, plot.between(18, 40)),
      ...makeMover(at.x, at.y),
      kind: plot.pick(FLOATERS),
      angle: plot.between(0, TAU),
    });
  }
}

/** A chunk as it is before anything in it is used. It never depends on the order of visits. */
export function generateChunk(column: number, row: number): Chunk {
  const plot = new Plot(column, row);
  const biome = rowOf(catalog.biomes, world.biomeId);
  addLanes(plot, biome);
  addSites(plot, biome);
  addRocks(plot, biome);
  addFloaters(plot);
  return plot.contents;
}
