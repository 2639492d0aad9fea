import type { ListName, Part } from '../frame/frame.ts';
import { BLOOM_LEVELS, type TargetName } from './targets.ts';

/** One draw call's worth of the picture. Both back ends carry these out alike. */
export interface Draw {
  /** A file in `shaders/draw`, or `resolve`, of which each back end has its own. */
  shader: string;
  target: TargetName | 'screen';
  /** `'over'` is premultiplied, so a fragment with no alpha adds light. */
  blend: 'replace' | 'add' | 'over';
  /** Draws a quad for each record of a list; without one, covers the target. */
  records?: ListName;
  /** What the shader binds as `source`. */
  source?: TargetName;
  /** The same draw by a leaner shader, for a long stretch of records that are all images. */
  forImages?: Draw;
}

/** What a pass can do to the particles. The last two draw them, into that target. */
export type ParticleStage = 'step' | 'emit' | 'light' | 'screen';

/** A stretch of GPU work that is timed as one, and the part of the picture that it serves. */
export type Pass = { name: string; part: Part } & (
  | { draws: readonly Draw[] }
  | { particles: ParticleStage }
);

const BAKE_DUST: Draw = { shader: 'bake_dust', target: 'dust', blend: 'replace' };

/** Fills the tiling textures, before the first picture. */
export const BAKES: readonly Draw[] = [
  { shader: 'bake_sky', target: 'sky', blend: 'replace' },
  BAKE_DUST,
];

const BLOOM_DOWN = BLOOM_LEVELS.slice(1).map((target, i): Draw => ({
  shader: 'bloom_blur',
  target,
  blend: 'replace',
  source: BLOOM_LEVELS[i],
}));
const BLOOM_UP = BLOOM_LEVELS.slice(1)
  .map((source, i): Draw => ({
    shader: 'bloom_blur',
    target: BLOOM_LEVELS[i]!,
    blend: 'add',
    source,
  }))
  .reverse();

const POST: readonly Pass[] = [
  {
    name: 'bloom',
    part: 'bloom',
    draws: [
      { shader: 'bloom_extract', target: 'bloom0', blend: 'replace', source: 'scene' },
      ...BLOOM_DOWN,
      ...BLOOM_UP,
    ],
  },
  {
    name: 'composite',
    part: 'post',
    draws: [{ shader: 'composite', target: 'screen', blend: 'replace', source: 'bloom0' }],
  },
];

/**
 * The passes of one picture, in order. With `post` it is built up in HDR; without, on the screen.
 * Particles are splatted by compute, or else drawn as points, which without `post` need no target
 * of their own.
 */
export function planPasses(post: boolean, particles: 'splat' | 'points'): readonly Pass[] {
  const target = post ? 'scene' : 'screen';
  const isDirect = particles === 'points' && !post;
  const backdrop: Pass = {
    name: 'backdrop',
    part: 'backdrop',
    draws: [
      { shader: 'nebula', target: 'nebula', blend: 'replace' },
      { shader: 'backdrop', target, blend: 'replace', source: 'nebula' },
      { shader: 'sprites', target, blend: 'over', records: 'stars' },
      { shader: 'planets', target, blend: 'over', records: 'planets' },
    ],
  };
  const lightOverBackdrop: Pass[] = isDirect
    ? [backdrop, { name: particles, part: 'particles', particles: 'screen' }]
    : [
        { name: particles, part: 'particles', particles: 'light' },
        backdrop,
        {
          name: 'resolve',
          part: 'particles',
          draws: [{ shader: 'resolve', target, blend: 'over', source: 'light' }],
        },
      ];

  return [
    { name: 'bake', part: 'backdrop', draws: [{ ...BAKE_DUST, records: 'rebakes' }] },
    {
      name: 'forces',
      part: 'forces',
      draws: [{ shader: 'forces', target: 'forces', blend: 'add', records: 'forces' }],
    },
    // Stepping comes first, so that the newborn are drawn exactly where they were asked for.
    { name: 'step particles', part: 'particles', particles: 'step' },
    { name: 'emit', part: 'particles', particles: 'emit' },
    ...lightOverBackdrop,
    {
      name: 'sprites',
      part: 'sprites',
      draws: [
        {
          shader: 'sprites',
          target,
          blend: 'over',
          records: 'world',
          forImages: { shader: 'images', target, blend: 'over' },
        },
        { shader: 'veil', target, blend: 'over', records: 'veils' },
      ],
    },
    ...(post ? POST : []),
    {
      name: 'chrome',
      part: 'chrome',
      draws: [
        { shader: 'sprites', target: 'screen', blend: 'over', records: 'markings' },
        { shader: 'chrome', target: 'screen', blend: 'over', records: 'chrome' },
      ],
    },
    {
      name: 'threats',
      part: 'threats',
      draws: [{ shader: 'sprites', target: 'screen', blend: 'over', records: 'threats' }],
    },
  ];
}

/** Every draw of some passes. */
export function drawsOf(passes: readonly Pass[]): Draw[] {
  return passes
    .flatMap((pass) => ('draws' in pass ? pass.draws : []))
    .flatMap((draw) => (draw.forImages ? [draw, draw.forImages] : [draw]));
}
