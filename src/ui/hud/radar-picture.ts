// What the radar shows, as path data. The ship is at the origin, and north is up.

import { dist, game, type Point, type Rock, ship, world } from '../../engine/index.ts';
import { isLit } from '../../game/missions/lamps.ts';
import { bountyGoal } from '../../game/run/bounties.ts';
import { currentGoal } from '../../game/run/orders.ts';
import { surroundings } from '../../game/state.ts';
import { CHUNK_SIZE } from '../../game/world/layout.ts';
import { circle } from '../../view/art/drawing.ts';

/** The dial's radius in the units of the paths. It spans one chunk, which is always loaded. */
export const DIAL = 50;

const SCALE = DIAL / CHUNK_SIZE;
/** Where the mark of something out of range waits. */
const RIM = DIAL - 7;
/** Enemies are counted in squares of this side, so that a crowd of any size costs a few hundred dots. */
const CELL = 4;
const CELLS = (2 * DIAL) / CELL;

/** Each mark has a shape of its own, drawn from its centre. */
const MARKS = {
  goal: 'm0-6l6 6-6 6-6-6z',
  portal: 'm-5.5 0a5.5 5.5 0 1 0 0-.1zm3.5 0a2 2 0 1 0 0-.1z',
  star: 'm0-5l1.3 3.7 3.7 1.3-3.7 1.3-1.3 3.7-1.3-3.7-3.7-1.3 3.7-1.3z',
  repair: 'm-3 0h6m-3-3v6',
  site: 'm0-2.6l2.6 4.4h-5.2z',
  box: 'm-2-2h4v4h-4z',
  dot: 'h0',
};

const counts = new Uint16Array(CELLS * CELLS);

const middle = (index: number): number => (index + 0.5) * CELL - DIAL;
const DOTS = Array.from(
  counts,
  (_, cell) => `M${middle(cell % CELLS)} ${middle(Math.floor(cell / CELLS))}${MARKS.dot}`,
);

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** In the dark, the radar knows only what the lamps show. */
const isSeen = (at: Point): boolean => game.vision.darkness === 0 || isLit(at);

function mark(at: Point | null | undefined, shape: keyof typeof MARKS): string {
  if (!at) return '';
  const scale = Math.min(SCALE, RIM / dist(at, ship));
  return `M${tenths((at.x - ship.x) * scale)} ${tenths((at.y - ship.y) * scale)}${MARKS[shape]}`;
}

function marks(things: readonly Point[], shape: keyof typeof MARKS): string {
  return things
    .filter((at) => dist(at, ship) * SCALE <= RIM && isSeen(at))
    .map((at) => mark(at, shape))
    .join('');
}

function outline({ x, y, radius }: Point & { radius: number }): string {
  return circle(tenths((x - ship.x) * SCALE), tenths((y - ship.y) * SCALE), tenths(radius * SCALE));
}

const trace = ({ x, y, radius }: Rock): string => circle(tenths(x), tenths(y), tenths(radius));

/** The rocks change only with the chunks, and then they are a new list. */
const traced = new WeakMap<readonly Rock[], string>();

/** The rocks never move, so their path is in world units, and a transform puts it on the dial. */
export function radarRocks(): Record<'d' | 'transform', string> {
  const rocks =
    game.vision.darkness > 0 ? surroundings().obstacles.filter(isSeen) : surroundings().obstacles;
  if (!traced.has(rocks)) traced.set(rocks, rocks.map(trace).join(''));
  const transform = `scale(${SCALE}) translate(${-Math.round(ship.x)} ${-Math.round(ship.y)})`;
  return { d: traced.get(rocks)!, transform };
}

/** A dot on each square that holds from `least` enemies up to `below`. */
function dotsOf(least: number, below: number): string {
  const dots: string[] = [];
  for (let cell = 0; cell < counts.length; cell++)
    if (counts[cell]! >= least && counts[cell]! < below) dots.push(DOTS[cell]!);
  return dots.join('');
}

function crowd(): Record<'few' | 'many' | 'swarm', string> {
  counts.fill(0);
  for (const enemy of world.enemies) {
    const x = (enemy.x - ship.x) * SCALE;
    const y = (enemy.y - ship.y) * SCALE;
    if (x * x + y * y >= DIAL * DIAL || !isSeen(enemy)) continue;
    counts[Math.floor((y + DIAL) / CELL) * CELLS + Math.floor((x + DIAL) / CELL)]!++;
  }
  return { few: dotsOf(1, 3), many: dotsOf(3, 12), swarm: dotsOf(12, Infinity) };
}

/** The radar's other layers by name, from the bottom up. Of a mission or a bounty it shows only the present goal. */
export function radarPicture(): Record<string, string> {
  const { bossArena, portal } = game;
  const others = world.locations.filter(({ kind }) => kind !== 'event' && kind !== 'regen');
  return {
    arena: bossArena ? outline(bossArena) : '',
    ...crowd(),
    sites: marks(others, 'site'),
    repairs: marks(world.regenStations, 'repair'),
    boxes: marks([...world.weaponBoxes, ...world.artifactBoxes], 'box'),
    stars: marks([...world.events, ...world.goldenStars], 'star'),
    goal: mark(portal ? bountyGoal() : currentGoal(), 'goal'),
    portal: mark(portal, 'portal'),
  };
}
