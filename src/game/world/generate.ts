import { along, magnitude, type Point, TAU, weightedPick } from '../../engine/core/math/index.ts';
import { type ChunkContents, makeMover, world } from '../../engine/core/state/index.ts';
import { type BiomeDef, BIOMES } from '../content/biomes.ts';
import { EVENT_KINDS } from '../content/prizes.ts';
import { ROCK_OUTLINES } from '../content/rocks.ts';
import { FLOATERS, SIGILS, type SiteId, SITES, STRUCTURES } from '../content/sites.ts';
import { idsOf, rowOf } from '../content/table.ts';
import { SPOKE_RADIUS } from './layout.ts';
import { Plot } from './plot.ts';
import { CRATE_HITS } from './sites/crates.ts';
import { JELLYFISH } from './sites/wildlife.ts';

/** The radius of the ground that a site takes. */
const SITE_RADIUS = 185;
const SITES_PER_CHUNK = 3;
const EVENT_CHANCE = 0.6;
const FLOATERS_PER_CHUNK = 5;
const WRECK = { radius: 105, junk: 4, salvage: 3 };

const OUTLINES = ROCK_OUTLINES.map((_, index) => index);
const PLAIN_SITES = idsOf(SITES).filter((id) => id !== 'event');

/** `count` points evenly round a centre, from a bearing that the plot picks. */
function circle(plot: Plot, centre: Point, count: number, radius: number): Point[] {
  const first = plot.between(0, TAU);
  return Array.from({ length: count }, (_, i) => along(centre, first + (TAU * i) / count, radius));
}

/** What each kind of site puts into its chunk. The things of one site share a `group`. */
const BUILDERS: Record<SiteId, (plot: Plot, at: Point, group: string) => void> = {
  event(plot, at) {
    plot.contents.events.push({
      ...plot.feature(at, 135),
      kind: plot.pick(EVENT_KINDS),
      charge: 0,
    });
  },
  regen(plot, at) {
    plot.contents.regenStations.push({ ...plot.feature(at, 150), charge: 1 });
  },
  puddles(plot, at, group) {
    for (const spot of circle(plot, at, 3, 75))
      plot.contents.warpPuddles.push({ ...plot.feature(spot, plot.between(90, 115)), group });
  },
  sigil(plot, at) {
    plot.contents.sigils.push({ ...plot.feature(at, 55), kind: plot.pick(idsOf(SIGILS)) });
  },
  disco(plot, at) {
    plot.contents.discoBalls.push({ ...plot.feature(at, 36), angle: 0, timer: null });
  },
  pylons(plot, at, group) {
    for (const spot of circle(plot, at, 3, 165))
      plot.contents.connNodes.push({ ...plot.feature(spot, 22), group, timer: 0 });
  },
  shoal(plot, at) {
    for (const spot of circle(plot, at, 3, 110)) {
      const timer = plot.between(0, JELLYFISH.interval);
      plot.contents.jellyfish.push({
        ...plot.feature(spot, 30),
        ...makeMover(spot.x, spot.y),
        timer,
      });
    }
  },
  garden(plot, at) {
    for (const spot of circle(plot, at, 5, 115))
      plot.contents.blossoms.push({ ...plot.feature(spot, plot.between(22, 30)), charge: 0 });
  },
  depot(plot, at) {
    for (const spot of circle(plot, at, 4, 80))
      plot.contents.destructibles.push({
        ...plot.feature(spot, 22),
        hits: CRATE_HITS,
        hitTimer: 0,
      });
  },
  wreck(plot, at) {
    const kind = plot.pick(STRUCTURES);
    const outline = STRUCTURES.indexOf(kind);
    plot.contents.structures.push({
      ...plot.feature(at, WRECK.radius),
      kind,
      outline,
      salvage: WRECK.salvage,
    });
    for (const spot of circle(plot, at, WRECK.junk, SITE_RADIUS - 20)) {
      plot.contents.junk.push({
        ...plot.feature(spot, plot.between(16, 24)),
        ...makeMover(spot.x, spot.y),
        outline: plot.pick(OUTLINES),
        angle: plot.between(0, TAU),
        spin: 0,
      });
    }
  },
};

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

function addSites(plot: Plot, biome: BiomeDef): void {
  for (let i = 0; i < SITES_PER_CHUNK; i++) {
    const kind =
      i === 0 && plot.rng() < EVENT_CHANCE
        ? 'event'
        : weightedPick(PLAIN_SITES, (id) => biome.sites[id] ?? 1, plot.rng)!;
    const at = plot.claim(SITE_RADIUS);
    if (!at || magnitude(at.x, at.y) > world.levelRadius) continue;
    const site = { ...plot.feature(at, SITE_RADIUS), kind };
    plot.contents.locations.push(site);
    BUILDERS[kind](plot, at, `${site.chunk}:${site.slot}`);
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
export function generateChunk(column: number, row: number): ChunkContents {
  const plot = new Plot(column, row);
  const biome = rowOf(BIOMES, world.biomeId);
  addLanes(plot, biome);
  addSites(plot, biome);
  addRocks(plot, biome);
  addFloaters(plot);
  return plot.contents;
}
