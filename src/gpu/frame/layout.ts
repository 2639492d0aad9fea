// The layout of everything that the CPU writes for the shaders, in 32-bit words. A test holds each
// of these against the WGSL struct of the same name.

/** The offset of each field, and the size of the whole. */
export type Layout<Field extends string> = Readonly<Record<Field | 'words', number>>;

/** As in WGSL, a pair starts on an even word, and anything longer on a multiple of four. */
function layout<Field extends string>(sizes: Record<Field, number>): Layout<Field> {
  const offsets: Record<string, number> = {};
  let end = 0;
  let widest = 1;
  for (const [field, size] of Object.entries<number>(sizes)) {
    const alignment = size > 2 ? 4 : size;
    widest = Math.max(widest, alignment);
    offsets[field] = alignment * Math.ceil(end / alignment);
    end = offsets[field] + size;
  }
  return { ...offsets, words: widest * Math.ceil(end / widest) } as Layout<Field>;
}

/** Every record takes four texels of one float texture. */
export const RECORD_WORDS = 16;
export const RECORDS_PER_ROW = 256;

/** Regions stay apart down to the atlas's last level if they lie on a grid of 8 pixels, 8 apart. */
export const ATLAS_LEVELS = 4;
/** Rows in the table of particle kinds. */
export const MAX_KINDS = 32;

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
  detail: 4,
});

export const BURST = layout({
  first: 1,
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
});

export const VEIL = layout({
  centre: 2,
  angle: 1,
  darkness: 1,
  radius: 1,
  reach: 1,
  halfAngle: 1,
});

export const PARTICLE = layout({ position: 2, velocity: 2, age: 1, life: 1, glow: 1, look: 1 });

export const RANGE = layout({
  base: 1,
  size: 1,
  liveStart: 1,
  liveCount: 1,
  bornStart: 1,
  bornCount: 1,
  firstBurst: 1,
  burstCount: 1,
});

export const KIND = layout({
  hotColor: 3,
  hotShare: 1,
  coldColor: 3,
  fade: 1,
  life: 1,
  lifeSpread: 1,
  speed: 1,
  speedSpread: 1,
  drag: 1,
  response: 1,
  flow: 1,
  ragged: 1,
  radius: 1,
  brightness: 1,
  streak: 1,
  fadeIn: 1,
  stir: 1,
  sparkle: 1,
});

export const UNIFORMS = layout({
  viewHalf: 2,
  boxHalf: 2,
  cameraShift: 2,
  dustOffset: 2,
  skyOffset: 4,
  lightSize: 2,
  lightScale: 1,
  pixel: 1,
  dt: 1,
  time: 1,
  textureUp: 1,
  seed: 1,
  moteColorA: 3,
  moteKind: 1,
  moteColorB: 3,
  filaments: 1,
  nebulaColorA: 3,
  haze: 1,
  nebulaColorB: 3,
  vignette: 1,
  spaceColor: 3,
  invert: 1,
  edgeGlow: 3,
  reseed: 1,
  nebulaRim: 3,
  wisps: 1,
  skyAxes: 4,
  dustShape: 4,
  dustLean: 2,
  compression: 1,
  bloom: 1,
  atlasWidth: 1,
  atlasLevels: 4 * ATLAS_LEVELS,
  ranges: 3 * RANGE.words,
  mote: KIND.words,
  kinds: MAX_KINDS * KIND.words,
});

/** Writes 0xRRGGBB as three floats in 0..1, times `gain`. */
export function writeColor(words: Float32Array, at: number, color: number, gain = 1): void {
  words[at] = ((color >> 16) & 255) * (gain / 255);
  words[at + 1] = ((color >> 8) & 255) * (gain / 255);
  words[at + 2] = (color & 255) * (gain / 255);
}
