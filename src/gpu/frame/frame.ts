import { Blocks } from '../effects/blocks.ts';
import { type Emitter, emitterOfKind } from '../effects/emitter.ts';
import type { Effect } from '../effects/format.ts';
import type { Play, PlayOptions } from '../effects/play.ts';
import { Player } from '../effects/player.ts';
import type { Feature, FeatureName } from '../feature.ts';
import { Images } from '../images/images.ts';
import { BurstList, type BurstStyle } from './burst-list.ts';
import { ForceList } from './force-list.ts';
import { Fractions } from './fractions.ts';
import { completeKind, PARTICLE_KINDS, type ParticleKind } from './kinds.ts';
import { MAX_KINDS } from './layout.ts';
import { ObstacleList } from './obstacle-list.ts';
import type { RecordList } from './record-list.ts';
import { GlobeList, VeilList } from './sky-lists.ts';
import { SpriteLayer } from './sprite-layer.ts';

/** The parts of the picture that can be switched off. Without `post` there is no HDR and no bloom. */
export const PARTS = [
  'backdrop',
  'forces',
  'particles',
  'sprites',
  'bloom',
  'post',
  'chrome',
  'threats',
] as const;

/** A part of the picture, or an optional feature. */
export type Part = (typeof PARTS)[number] | FeatureName;

/** The rows of the record texture that each list has, at 256 records a row. */
const ROWS = {
  forces: 2,
  obstacles: 1,
  stars: 4,
  planets: 1,
  world: 160,
  veils: 1,
  markings: 16,
  chrome: 1,
  threats: 16,
};

/** The name of one of a frame's lists of records. */
export type ListName = keyof typeof ROWS;

/** The rows of the record texture that a frame's own lists take. */
export const RECORD_ROWS = Object.values(ROWS).reduce((sum, rows) => sum + rows);

/** The particles that fill the view and are reborn in place. Colours are 0xRRGGBB. */
export interface Motes<Kind> {
  kind: Kind;
  /** Capped by the renderer's budget. */
  count: number;
  /** Each takes its colour from between these two, by where it is born. */
  colorA: number;
  colorB: number;
  /** 0 spreads them evenly; 1 gathers them in the dust field's filaments. */
  filaments: number;
  /** How far beyond the view they, and the forces, reach, so that none is seen arriving. */
  margin: number;
}

/** The lines along which the dust gathers and drifts. */
export interface DustPattern {
  /** The swirls along one side of its tile of 3,072 units, a whole number, and how tightly they wind. */
  cells: number;
  curl: number;
  /** How strongly its lines run straight and turn at corners. */
  facets: number;
  /** The threads in each river, a whole number. */
  threads: number;
  /** The rivers that cross the tile along each axis, whole numbers. They make a steady wind. */
  leanX: number;
  leanY: number;
}

/** What lies behind everything. Colours are 0xRRGGBB. */
export interface Backdrop {
  space: number;
  nebulaA: number;
  nebulaB: number;
  /** The light along the edges of its dark lanes. */
  nebulaRim: number;
  /** 0 makes its clouds billow, and 1 draws them into threads. */
  wisps: number;
  /** Its clouds are this many times finer along and across a direction, in radians. */
  along: number;
  across: number;
  angle: number;
  /** How brightly the dust's filaments glow without any motes. */
  haze: number;
  /** How much darker the corners are, 0..1. */
  vignette: number;
  /** Light round the edge of the view, times `edgeGain`. */
  edgeColor: number;
  edgeGain: number;
}

/** How light is treated once it is drawn. */
export interface Post {
  /** Particle light never exceeds 1 ÷ this; at 0 it simply adds up. */
  compression: number;
  bloom: number;
  /** 1 makes the picture a negative. */
  invert: number;
}

/** Everything that one picture shows, as numbers. Make one, and refill it for every picture. */
export class Frame<Kind extends string = string> {
  /** The size of the view in world units. A picture of another shape shows more, and stretches nothing. */
  readonly view = { width: 1280, height: 720 };
  /** Where the camera has got to, and its movement since the last picture that was drawn. */
  readonly camera = { x: 0, y: 0, dx: 0, dy: 0 };
  /** Seconds in all, and since the last picture that was drawn. */
  time = 0;
  dt = 0;

  /** @internal */
  readonly lists = makeLists();
  /** The layers, from back to front. `markings`, `chrome` and `threats` lie above the bloom. */
  readonly stars = this.lists.stars;
  readonly planets = this.lists.planets;
  readonly world = this.lists.world;
  readonly veils = this.lists.veils;
  readonly markings = this.lists.markings;
  readonly chrome = this.lists.chrome;
  readonly threats = this.lists.threats;
  readonly forces = this.lists.forces;
  readonly obstacles = this.lists.obstacles;

  readonly motes: Motes<Kind>;
  readonly backdrop: Backdrop = {
    space: 0,
    nebulaA: 0,
    nebulaB: 0,
    nebulaRim: 0,
    wisps: 0,
    along: 1,
    across: 1,
    angle: 0,
    haze: 0,
    vignette: 0,
    edgeColor: 0,
    edgeGain: 0,
  };
  readonly post: Post = { compression: 0.65, bloom: 0.2, invert: 0 };
  readonly hiddenParts = new Set<Part>();
  /** A hidden kind makes no new particles. */
  readonly hiddenKinds = new Set<Kind>();
  /** An effect whose name is here makes no new particles. */
  readonly hiddenEffects = new Set<string>();
  /** Images by name, for sprites and effects. */
  readonly images = new Images();

  /** The particle kinds in the order of their rows: their names, and their fields. */
  readonly kindNames: readonly Kind[];
  readonly kinds: Required<ParticleKind>[] = [];
  /** @internal */
  readonly kindEmitters: Emitter[] = [];
  /** @internal */
  readonly blocks = new Blocks(this.images);
  /** @internal */
  readonly player: Player = new Player(this, this.blocks);
  /** Those that `use` has taken on. */
  readonly features: Feature[] = [];
  /** @internal Whether `clear` has been called since the last picture that was drawn. */
  isCleared = false;

  readonly #fractions: readonly Fractions[];
  readonly #refilled: readonly RecordList[] = Object.keys(ROWS).map(
    (name) => this.lists[name as ListName],
  );

  /** Giving it another object bakes the field again and lays every mote out afresh, so do it seldom. */
  dustPattern: Readonly<DustPattern> = {
    cells: 3,
    curl: 2.3,
    facets: 0,
    threads: 5,
    leanX: 0,
    leanY: 0,
  };

  constructor(kinds: Readonly<Record<Kind, ParticleKind>>) {
    this.kindNames = Object.keys(kinds) as Kind[];
    const [kind] = this.kindNames;
    if (kind === undefined || this.kindNames.length > MAX_KINDS) {
      throw new RangeError(
        `A frame takes 1 to ${MAX_KINDS} particle kinds, not ${this.kindNames.length}.`,
      );
    }
    for (const name of this.kindNames) this.setKind(name, kinds[name]);
    this.#fractions = this.kindNames.map(() => new Fractions());
    this.motes = {
      kind,
      count: 0,
      colorA: 0xffffff,
      colorB: 0xffffff,
      filaments: 1,
      margin: 110,
    };
  }

  /**
   * Starts the next picture, `dt` seconds on and with the camera moved by (dx, dy). It empties the
   * sprites, forces and obstacles. Time, movement and bursts that were never drawn are carried forward.
   */
  begin(dt: number, dx = 0, dy = 0): void {
    // These are running sums, from which one NaN would never wash out.
    if (!Number.isFinite(dt)) dt = 0;
    if (!Number.isFinite(Math.fround(dx + dy))) dx = dy = 0;
    this.time += dt;
    this.dt += dt;
    this.camera.x += dx;
    this.camera.y += dy;
    this.camera.dx += dx;
    this.camera.dy += dy;
    this.lists.cues.shift(dx, dy);
    this.lists.effects.shift(dx, dy);
    for (const list of this.#refilled) list.count = 0;
    for (const fractions of this.#fractions) fractions.begin();
    for (const feature of this.features) feature.begin?.(dx, dy);
  }

  /** Takes on an optional feature, and returns it. A frame has at most one of each. */
  use<Used extends Feature>(feature: Used): Used {
    if (this.features.some(({ name }) => name === feature.name))
      throw new Error(`This frame already has its ${feature.name}.`);
    this.features.push(feature);
    Object.assign(this.lists, feature.lists);
    return feature;
  }

  /** Asks for `count` particles at a point relative to the camera. A fraction is carried to the next picture. */
  burst(name: Kind, x: number, y: number, count: number): BurstStyle {
    const row = this.rowOf(name);
    const kind = this.kinds[row]!;
    const whole = this.hiddenKinds.has(name) ? 0 : this.#fractions[row]!.round(count);
    return this.lists[kind.ring].add(kind, row, x, y, whole);
  }

  /**
   * Starts an effect at a point of the world, whose origin is where the camera began. Throws, naming
   * the cause, if the effect is malformed or past a limit, or if one of its images is missing.
   */
  play(effect: Effect, x = 0, y = 0, options: PlayOptions = {}): Play {
    return this.player.start(effect, x, y, options, true);
  }

  /** Plays an effect that ends by itself. It gives no handle, and so makes no garbage. */
  fire(effect: Effect, x = 0, y = 0, options: PlayOptions = {}): void {
    this.player.start(effect, x, y, options, false);
  }

  /** Ends every play, and removes every particle but the motes. */
  clear(): void {
    this.player.clear();
    this.lists.cues.count = this.lists.effects.count = 0;
    this.isCleared = true;
  }

  /** Redefines a kind. Particles that are already alive take up the change too. */
  setKind(name: Kind, kind: ParticleKind): void {
    const row = this.rowOf(name);
    const emitter = emitterOfKind((this.kinds[row] = completeKind(kind)), row);
    if (this.kindEmitters[row]) this.kindEmitters[row].successor = emitter;
    this.kindEmitters[row] = emitter;
  }

  /** @internal A kind's place in the table. */
  rowOf(name: Kind): number {
    const row = this.kindNames.indexOf(name);
    if (row < 0) throw new Error(`No particle kind "${name}" among: ${this.kindNames.join(', ')}`);
    return row;
  }

  /** @internal Marks the time, the movement and the bursts as drawn. The renderer calls this. */
  settle(): void {
    this.dt = this.camera.dx = this.camera.dy = 0;
    this.lists.cues.count = this.lists.effects.count = 0;
    this.isCleared = false;
  }
}

type Lists = Record<'cues' | 'effects', BurstList> &
  Record<'stars' | 'world' | 'markings' | 'chrome' | 'threats', SpriteLayer> & {
    forces: ForceList;
    obstacles: ObstacleList;
    planets: GlobeList;
    veils: VeilList;
  };

function makeLists(): Lists {
  let nextRow = 0;
  const place = <List>(Type: new (firstRow: number, rows: number) => List, rows: number): List =>
    new Type((nextRow += rows) - rows, rows);
  return {
    // Bursts stay on the CPU, and take no rows.
    cues: new BurstList(0, 8),
    effects: new BurstList(0, 64),
    forces: place(ForceList, ROWS.forces),
    obstacles: place(ObstacleList, ROWS.obstacles),
    stars: place(SpriteLayer, ROWS.stars),
    planets: place(GlobeList, ROWS.planets),
    world: place(SpriteLayer, ROWS.world),
    veils: place(VeilList, ROWS.veils),
    markings: place(SpriteLayer, ROWS.markings),
    chrome: place(SpriteLayer, ROWS.chrome),
    threats: place(SpriteLayer, ROWS.threats),
  };
}

/** A frame with the built-in particle kinds, or with a table of up to 32 of your own. */
export function createFrame(): Frame<keyof typeof PARTICLE_KINDS>;
export function createFrame<Kind extends string>(
  kinds: Readonly<Record<Kind, ParticleKind>>,
): Frame<Kind>;
export function createFrame(kinds: Readonly<Record<string, ParticleKind>> = PARTICLE_KINDS): Frame {
  return new Frame(kinds);
}
