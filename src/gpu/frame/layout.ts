// The layout of everything that the CPU and the shaders share, in 32-bit words. The build turns
// each into a WGSL struct and a function that reads it (`scripts/shaders/layout.ts`).

/** A vector of so many floats, an integer, or more than four floats as an array of `vec4f`. */
export type FieldType = number | 'u32';

/** The offset of each field, the size of the whole in words and in texels, and the fields' types. */
export type Layout<Field extends string> = Readonly<Record<Field | 'words' | 'texels', number>> & {
  readonly types: Readonly<Record<Field, FieldType>>;
};

/** As in WGSL, a pair starts on an even word, and anything longer on a multiple of four. */
export function layout<Field extends string>(types: Record<Field, FieldType>): Layout<Field> {
  const offsets: Record<string, number> = {};
  let end = 0;
  for (const [field, type] of Object.entries<FieldType>(types)) {
    const size = type === 'u32' ? 1 : type;
    const alignment = size > 2 ? 4 : size;
    offsets[field] = alignment * Math.ceil(end / alignment);
    end = offsets[field] + size;
  }
  const texels = Math.ceil(end / 4);
  return { ...offsets, words: 4 * texels, texels, types } as Layout<Field>;
}

/** The width of every texture of floats that the CPU fills. */
export const TABLE_WIDTH = 1024;
export const ROW_WORDS = 4 * TABLE_WIDTH;
/** The floats that each record of a frame's lists takes: four texels. */
export const RECORD_WORDS = 16;
export const RECORDS_PER_ROW = ROW_WORDS / RECORD_WORDS;
/** The particles in one row of the `state` or `billboards` texture. */
export const SLOTS_PER_ROW = 1024;

/** Regions stay apart down to the atlas's last level if they lie on a grid of 8 pixels, 8 apart. */
export const ATLAS_LEVELS = 4;
/** Page 0 is the image given to `setAtlas`, and the rest hold `frame.images`. */
export const MAX_PAGES = 32;
export const MAX_KINDS = 32;

/** The most that compatibility mode allows. */
export const WORKGROUP_SIZE = 128;
export const MOTES_PER_THREAD = 8;
/** World units across one tile of the dust field. */
export const DUST_TILE = 3072;
/** The largest radius and the longest streak of a dot, in pixels of the particle light. */
export const MAX_DOT_RADIUS = 9;
export const MAX_DOT_STREAK = 20;
/** Up to this radius a splatted dot is a line of single pixels, which a blur rounds out. */
export const MAX_TAP_RADIUS = 2.3;
/** World units round a sprite's shape, for smoothing its edge. */
export const FRINGE = 3;

/** An image's shape is minus the number of its page. A `normals` record follows the image that it is for. */
export const SHAPE = { image: 0, glow: 1, ring: 2, bolt: 3, shot: 4, lane: 5, normals: 6 };
/** Where an emitter's particles start. `area` and `radius` are a disc, ring or arc, filled evenly by that measure. */
export const SOURCE = { area: 0, radius: 1, box: 2, path: 3, pixels: 4 };
export const COLLISION = { none: 0, bounce: 1, stick: 2, die: 3 };
export const TRIGGER = { none: 0, death: 1, collision: 2, path: 3 };
export const FACING = { fixed: 0, launch: 1, travel: 2 };

// The records of a frame's lists.

/** Where each field of a sprite lies among its `RECORD_WORDS` of a layer's `words`. */
export const SPRITE = layout({
  centre: 2,
  extent: 2,
  facing: 2,
  shape: 1,
  flash: 1,
  color: 1,
  gain: 1,
  cover: 1,
  sheen: 1,
  /** An image's corners in the atlas; for any other shape, its parameters. */
  detail: 4,
});

export const FORCE = layout({
  centre: 2,
  radius: 1,
  hollow: 1,
  push: 2,
  outward: 1,
  swirl: 1,
  ragged: 1,
  seed: 1,
});

/** A circle if it has a radius, and otherwise a box. */
export const OBSTACLE = layout({ centre: 2, extent: 2, facing: 2, radius: 1 });

export const GLOBE = layout({
  centre: 2,
  radius: 1,
  tilt: 1,
  low: 1,
  high: 1,
  air: 1,
  veins: 1,
  sea: 1,
  cloud: 1,
  bands: 1,
  relief: 1,
  rings: 1,
  seed: 1,
  spin: 1,
  haze: 1,
});

export const VEIL = layout({
  centre: 2,
  angle: 1,
  darkness: 1,
  radius: 1,
  reach: 1,
  halfAngle: 1,
});

/** A call of `frame.burst`. It stays on the CPU, which makes a `BIRTH` of it. */
export const BURST = layout({
  count: 1,
  kind: 1,
  color: 1,
  position: 2,
  tail: 2,
  velocity: 2,
  angle: 1,
  arc: 1,
  speed: 1,
  life: 1,
  radius: 1,
  duration: 1,
});

// A particle is a body and its traits. A mote is a body alone.

export const BODY = layout({
  position: 2,
  velocity: 2,
  /** Below 0 while it is held in place. It goes on counting after death. */
  age: 1,
  /** 0 for one that was never born; below 0 for a child that waits on its parent. */
  life: 1,
  /** How stirred it is: its recent peak speed under a force. */
  glow: 1,
  /** Which of its emitter's images it shows, in the top byte, over 0xRRGGBB. */
  look: 'u32',
});

export const TRAITS = layout({
  /** Where its emitter's block starts in `tables`. Each step writes it afresh. */
  emitter: 'u32',
  /** The number of the play that carries it, over 16 random bits. */
  ids: 'u32',
  /** Its first angle and its play's scale, in 16 bits each. */
  pose: 'u32',
  /** Its age at its first collision. */
  hitAge: 1,
});

export const PARTICLE_WORDS = BODY.words + TRAITS.words;

/** A particle as a quad, in as many words. Its tint has 16 bits a channel. */
export const BILLBOARD = layout({
  centre: 2,
  along: 2,
  across: 2,
  redGreen: 'u32',
  blueAlpha: 'u32',
  region: 4,
});

// The records of `plan`, which is written for each picture.

/** The slots of one emitter: first the particles that it keeps, and then its newborn. */
export const RUN = layout({
  first: 1,
  kept: 1,
  /** The slots in which those two stretches lie before the step. */
  keptFrom: 1,
  bornFrom: 1,
  emitter: 1,
  count: 1,
  isReversed: 1,
  /** Particle `i` is the child of slot `parentFirst + (i + sibling) / slotsPerParent`, if that is in `parentRun`. */
  parentFirst: 1,
  sibling: 1,
  parentRun: 2,
});

/** Particles that are born together. Angles are in turns. */
export const BIRTH = layout({
  /** The place of its first particle among the picture's newborn. */
  first: 1,
  count: 1,
  emitter: 1,
  color: 1,
  /** They lie from `position` to `position + tail`, with ages from `ages.x` to `ages.y`. */
  position: 2,
  tail: 2,
  velocity: 2,
  ages: 2,
  speed: 2,
  life: 2,
  direction: 1,
  arc: 1,
  scatter: 1,
  /** The size of a burst, whose particles divide the arc and lie anywhere on the tail. 0 for a stream, laid in order. */
  burstSize: 1,
  /** How many of its emitter's images have been taken in turn. */
  serial: 1,
  carrier: 1,
  scale: 1,
  turn: 1,
});

/** How a play has moved since the last picture: from `centre` by `shift`, turning by `turn`. */
export const CARRIER = layout({ centre: 2, shift: 2, turn: 1 });

// An emitter's block in `tables` is these five in order, then its curves, and then its lists.

/** Where the lists start, in texels from the block's start. */
export const CONTENTS = layout({ lastSample: 1, images: 1, colors: 1, points: 1 });

/** The colour, size and fading of its particles, as dots or as quads. */
export const GLOW = layout({
  hotColor: 3,
  hotShare: 1,
  coldColor: 3,
  fade: 1,
  radius: 1,
  brightness: 1,
  streak: 1,
  fadeIn: 1,
  stir: 1,
  sparkle: 1,
  sizeRange: 2,
});

/** How they move. */
export const FLIGHT = layout({
  drag: 1,
  response: 1,
  flow: 1,
  maxSpeed: 1,
  gravity: 2,
  /** The longest time that one exact step may cover. */
  stride: 1,
  isCarried: 1,
  /** Strength, size and pace. */
  curl: 3,
  collision: 1,
  bounce: 1,
  friction: 1,
  trigger: 1,
  /** The children that each parent has slots for. */
  slotsPerParent: 1,
  pathRate: 1,
  inheritVelocity: 1,
  inheritColor: 1,
  steers: 1,
  ride: 1,
});

/** Where and how they are born. */
export const LAUNCH = layout({
  /** A sector's radii and angles, or half a box's size. */
  bounds: 4,
  offset: 2,
  hold: 2,
  rotation: 2,
  source: 1,
  points: 1,
  isOutward: 1,
  ragged: 1,
  chance: 1,
  group: 1,
  fan: 1,
  facing: 1,
  images: 1,
  takesTurns: 1,
  colors: 1,
  waits: 1,
});

/** What only quads need. */
export const LOOK = layout({
  spin: 2,
  tumble: 2,
  spinAcceleration: 1,
  facing: 1,
  /** 1 where alpha hides what is behind, and 0 where it only scales the light. */
  cover: 1,
  stretch: 1,
  /** 1 where a streak spreads the same light over its length, as a dot's does. */
  spreadsLight: 1,
  sticks: 1,
  page: 1,
});

/** One sample of an emitter's curves. */
export const SAMPLE = layout({ color: 1, alpha: 1, size: 1, speed: 1 });
/** One of an emitter's images. At 0 `fps` its frames are spread over a particle's life. */
export const FLIPBOOK = layout({ start: 1, frames: 1, fps: 1, loops: 1 });
/** One frame of a flipbook: its corners in the atlas, and half its size in world units. */
export const CEL = layout({ region: 4, extent: 2 });
/** A stretch of a path, which starts at the share `along` of its length. */
export const SEGMENT = layout({ along: 1, start: 2, end: 2 });
export const PIXEL = layout({ position: 2, color: 1 });

/** Lengths are in world units, and positions are relative to the camera. */
export const UNIFORMS = layout({
  viewHalf: 2,
  /** The box that the motes fill and the force texture covers. */
  boxHalf: 2,
  cameraShift: 2,
  /** Where the camera is in the tiles of the dust field and of the two nebula layers, as uv. */
  dustOffset: 2,
  skyOffset: 4,
  /** The particle light's size in pixels, and its pixels per world unit. */
  lightSize: 2,
  lightScale: 1,
  /** The width of a pixel of the picture. */
  pixel: 1,
  dt: 1,
  time: 1,
  /** The way that a render target's v runs with clip-space y: -1 on WebGPU, 1 on WebGL2. */
  textureUp: 1,
  seed: 1,
  moteColorA: 3,
  moteDt: 1,
  moteColorB: 3,
  filaments: 1,
  nebulaColorA: 3,
  haze: 1,
  nebulaColorB: 3,
  vignette: 1,
  spaceColor: 3,
  invert: 1,
  edgeGlow: 3,
  /** 1 on a frame in which every mote is to be born afresh. */
  reseed: 1,
  nebulaRim: 3,
  wisps: 1,
  /** The two rows of the map from the view to the nebula's tile. */
  skyAxes: 4,
  /** The cells, curl, facets and threads of `DustPattern`, and its lean. */
  dustShape: 4,
  dustLean: 2,
  compression: 1,
  bloom: 1,
  /** The camera's place, wrapped. */
  origin: 2,
  /** The compression that `gather` applies: the picture's, if nothing follows it. */
  gatherCompression: 1,
  /** The acceleration that a full channel of the force texture stands for; 0 with no forces. */
  forceScale: 1,
  motes: 'u32',
  wideMotes: 'u32',
  /** The slots in use, of which the first `dots` are dots, and where the newborn are put. */
  slots: 'u32',
  dots: 'u32',
  wideDots: 'u32',
  bornFirst: 'u32',
  born: 'u32',
  /** `plan` holds the runs, then the births, and then the carriers. */
  runs: 'u32',
  births: 'u32',
  firstObstacle: 'u32',
  obstacles: 'u32',
  /** The motes' life and speed, each with its spread; their drag, response, flow and ride; their `GLOW`. */
  moteLaunch: 4,
  moteFlight: 4,
  moteGlow: GLOW.words,
  /** For each page, its width in texels, and then where each level lies: an offset and a size, as uv. */
  pages: 4 * (1 + ATLAS_LEVELS) * MAX_PAGES,
});

/** The words after `UNIFORMS`, and the last rows of the record texture, that are kept for optional features. */
export const FEATURE_WORDS = 128;
export const FEATURE_ROWS = 8;
/** The size of the one uniform buffer. */
export const UNIFORM_WORDS = UNIFORMS.words + FEATURE_WORDS;

/** Writes 0xRRGGBB as three floats in 0..1, times `gain`. */
export function writeColor(words: Float32Array, at: number, color: number, gain = 1): void {
  words[at] = ((color >> 16) & 255) * (gain / 255);
  words[at + 1] = ((color >> 8) & 255) * (gain / 255);
  words[at + 2] = (color & 255) * (gain / 255);
}

/** The words of one record. A flag is written as 0 or 1. */
export function wordsOf<Field extends string>(
  record: Layout<Field>,
  values: Record<NoInfer<Field>, number | boolean | readonly number[]>,
): number[] {
  const words = Array.from({ length: record.words }, () => 0);
  for (const field in record.types)
    [values[field]].flat().forEach((value, i) => (words[record[field] + i] = Number(value)));
  return words;
}
