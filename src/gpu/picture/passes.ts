import type { Layer } from '../effects/format.ts';
import type { Feature } from '../feature.ts';
import type { ListName, Part } from '../frame/frame.ts';
import type { RecordList } from '../frame/record-list.ts';
import type { Batch } from '../particles/plan.ts';
import type { TextureName } from './resources.ts';

/** A texture, or `screen`. */
export type Target = TextureName;

/** What the source and the destination are multiplied by. Colours are premultiplied. */
export const BLENDS = {
  replace: null,
  add: ['one', 'one'],
  /** A fragment with no alpha adds light. */
  over: ['one', 'one-minus-src-alpha'],
  multiply: ['dst', 'one-minus-src-alpha'],
  screen: ['one', 'one-minus-src'],
} as const;

/** What a picture calls for. The first two are bakes, which are wanted once. */
export interface Wants {
  sky: boolean;
  dust: boolean;
  nebula: boolean;
  /** Whether any dots are to be splatted, or drawn as points. */
  dots: boolean;
  /** Whether the splatted sums go straight to the picture, or else into the light. */
  direct: boolean;
  gathered: boolean;
  /** Whether the light has anything in it. */
  light: boolean;
}

/** One draw call's worth of the picture. Both back ends carry these out alike. */
export interface Draw {
  /** A file in `shaders/draw`, the back end's own folder or a feature's. */
  shader: string;
  target: Target;
  blend: keyof typeof BLENDS;
  /** Draws a quad for each record of a list; without one, covers the target. */
  records?: ListName | RecordList | 'wide dots' | 'wide motes';
  /** It is left out unless the picture wants this. */
  when?: keyof Wants | (() => boolean);
  /** Draws over what earlier pictures left in the target, which is otherwise emptied first. */
  keeps?: boolean;
  /** What the shader binds as `source`. */
  source?: TextureName;
  /** A target that it reads, which is emptied first if nothing has drawn to it. */
  reads?: TextureName;
  /** The same draw by a leaner shader, for a long stretch of records that are all images. */
  forImages?: Draw;
}

/** A pass that runs the particles' kernels. `dots` adds their light to a target. */
export type ParticleStage = 'emit' | 'step' | 'children' | 'billboards' | 'dots';

/** A stretch of GPU work that is timed as one, and the part of the picture that it serves. */
export type Pass = { name: string; part?: Part } & (
  | { draws: readonly Draw[] }
  | { stage: ParticleStage; target?: Target }
  | { layer: Layer; quads: Record<Batch['blend'], Draw> }
);

/** What decides the list of passes. */
export interface Style {
  /** Whether the picture is built up in HDR. */
  post: boolean;
  /** Dots are splatted by compute, or else drawn as points. */
  dots: 'splat' | 'points';
  transparent: boolean;
}

const BLOOM_LEVELS = ['bloom0', 'bloom1', 'bloom2', 'bloom3', 'bloom4'] as const;

const BLOOM: readonly Draw[] = [
  { shader: 'bloom_extract', target: 'bloom0', blend: 'replace', source: 'scene', reads: 'scene' },
  ...BLOOM_LEVELS.slice(1).map((target, i): Draw => ({
    shader: 'bloom_blur',
    target,
    blend: 'replace',
    source: BLOOM_LEVELS[i],
  })),
  ...BLOOM_LEVELS.slice(1)
    .map((source, i): Draw => ({
      shader: 'bloom_blur',
      target: BLOOM_LEVELS[i]!,
      blend: 'add',
      source,
    }))
    .reverse(),
];

const over = (shader: string, target: Target, records: ListName): Draw => ({
  shader,
  target,
  blend: 'over',
  records,
});

function quads(layer: Layer, target: Target): Pass {
  const draw = (blend: Batch['blend']): Draw => ({ shader: 'quads', target, blend });
  return {
    name: layer === 'particles' ? 'quads' : `quads in ${layer}`,
    part: 'particles',
    layer,
    quads: { over: draw('over'), multiply: draw('multiply'), screen: draw('screen') },
  };
}

/** Whether dots are gathered in `light` and then resolved. Points without HDR need no target of their own. */
export const hasLight = ({ post, dots }: Style): boolean => post || dots === 'splat';

/** The passes of one picture, in order. */
export function planPasses(style: Style, features: readonly Feature[] = []): readonly Pass[] {
  const { post, dots, transparent } = style;
  const output = transparent ? 'finished' : 'screen';
  const target = post ? 'scene' : output;
  const splats = dots === 'splat';
  const passes: (Pass | false)[] = [
    {
      name: 'bake',
      draws: [
        { shader: 'bake_sky', target: 'sky', blend: 'replace', when: 'sky' },
        { shader: 'bake_dust', target: 'dust', blend: 'replace', when: 'dust' },
      ],
    },
    {
      name: 'forces',
      part: 'forces',
      draws: [{ shader: 'forces', target: 'forces', blend: 'add', records: 'forces' }],
    },
    { name: 'emit', part: 'particles', stage: 'emit' },
    { name: 'step particles', part: 'particles', stage: 'step' },
    { name: 'children', part: 'particles', stage: 'children' },
    { name: 'billboards', part: 'particles', stage: 'billboards' },
    hasLight(style) && {
      name: dots,
      part: 'particles',
      stage: 'dots',
      target: splats ? 'sums' : 'light',
    },
    splats && {
      name: 'gather',
      part: 'particles',
      draws: [
        { shader: 'gather', target: 'light', blend: 'replace', when: 'gathered' },
        { shader: 'wide_dots', target: 'light', blend: 'add', records: 'wide dots' },
        { shader: 'wide_motes', target: 'light', blend: 'add', records: 'wide motes' },
      ],
    },
    {
      name: 'backdrop',
      part: 'backdrop',
      draws: [
        { shader: 'nebula', target: 'nebula', blend: 'replace', when: 'nebula' },
        { shader: 'backdrop', target, blend: 'replace', source: 'nebula', when: 'nebula' },
        over('sprites', target, 'stars'),
        over('planets', target, 'planets'),
      ],
    },
    quads('stars', target),
    quads('particles', target),
    hasLight(style)
      ? {
          name: 'resolve',
          part: 'particles',
          draws: [
            { shader: 'resolve', target, blend: 'over', source: 'light', when: 'light' },
            ...(splats
              ? [{ shader: 'gather', target, blend: 'over', when: 'direct' } as const]
              : []),
          ],
        }
      : { name: dots, part: 'particles', stage: 'dots', target },
    {
      name: 'sprites',
      part: 'sprites',
      draws: [{ ...over('sprites', target, 'world'), forImages: over('images', target, 'world') }],
    },
    quads('world', target),
    { name: 'veils', part: 'sprites', draws: [over('veil', target, 'veils')] },
    post && { name: 'bloom', part: 'bloom', draws: BLOOM },
    post && {
      name: 'composite',
      part: 'post',
      draws: [
        { shader: 'composite', target: output, blend: 'replace', source: 'bloom0', reads: 'scene' },
      ],
    },
    { name: 'markings', part: 'chrome', draws: [over('sprites', output, 'markings')] },
    quads('markings', output),
    { name: 'chrome', part: 'chrome', draws: [over('chrome', output, 'chrome')] },
    quads('chrome', output),
    { name: 'threats', part: 'threats', draws: [over('sprites', output, 'threats')] },
    quads('threats', output),
    transparent && {
      name: 'present',
      draws: [
        {
          shader: 'present',
          target: 'screen',
          blend: 'replace',
          source: 'finished',
          reads: 'finished',
        },
      ],
    },
  ];
  const planned = passes.filter((pass) => pass !== false);
  for (const feature of features) feature.plan(planned, target, style);
  return planned;
}

/** The draws of some passes, but for the rare ones: some blends of quads, and wide motes. */
export function usualDraws(passes: readonly Pass[]): Draw[] {
  return passes
    .flatMap((pass) => ('draws' in pass ? pass.draws : 'quads' in pass ? pass.quads.over : []))
    .filter((draw) => draw.records !== 'wide motes')
    .flatMap((draw) => (draw.forImages ? [draw, draw.forImages] : [draw]));
}
