// The effect format. Effects are stored by their users, so a change here needs a new version and a
// migration. Lengths are world units, times seconds, and angles degrees clockwise from +x.
// The doc comments of its fields are the JSON Schema's descriptions and the Lab's tooltips, so run
// `npm run schema` after any change.

import * as v from 'valibot';

/** What an effect may ask for. */
export const EFFECT_LIMITS = {
  emitters: 16,
  /** Seconds. */
  life: 60,
  /** Of an emitter's bursts, colours and images, each. */
  choices: 256,
  pathPoints: 4096,
  textLength: 1000,
  /** Children, their children, and theirs. */
  generations: 3,
  /** The slots that one play of it holds at once. */
  particles: 4_000_000,
} as const;

/** The layers, from back to front. Quads are drawn over the sprites of their layer. */
export const LAYERS = ['stars', 'particles', 'world', 'markings', 'chrome', 'threats'] as const;

/** One value, or two between which each particle takes its own. */
export type Range = number | [number, number];
/** One value for all of a life, several spread evenly over it, or `[share of life, value]` stops. */
export type Curve<Value> = Value | Value[] | [number, Value][];

/** Far from where 32-bit floats would overflow, whatever is multiplied by what. */
const MAX_VALUE = 1e6;

type Schema<Input, Output = Input> = v.GenericSchema<Input, Output>;

const between = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number): Schema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const listOf = <In, Out>(item: Schema<In, Out>, least: number, most: number): Schema<In[], Out[]> =>
  v.pipe(v.array(item), v.minLength(least), v.maxLength(most));
const rangeOf = (item: Schema<number>): Schema<Range> =>
  v.union([item, v.strictTuple([item, item])], 'must be a number or [low, high]');
const curveOf = <Value>(item: Schema<Value>): Schema<Curve<Value>> =>
  v.union(
    [item, listOf(item, 1, MAX_VALUE), listOf(v.strictTuple([SHARE, item]), 1, MAX_VALUE)],
    'must be a value, a list of values, or a list of [time, value] stops with times from 0 to 1',
  );

const SIGNED = between(-MAX_VALUE, MAX_VALUE);
const AMOUNT = between(0, MAX_VALUE);
const FACTOR = between(0, 1000);
const SHARE = between(0, 1);
const COUNT = whole(0, EFFECT_LIMITS.particles);
const POINT = v.strictTuple([SIGNED, SIGNED]);
const NAME = v.pipe(v.string(), v.minLength(1), v.maxLength(1000));
const NO_COLOR = 'must be a colour such as "#ff8800" or 0xff8800';
const COLOR = v.union(
  [v.pipe(v.string(), v.regex(/^#[\da-fA-F]{6}$/, NO_COLOR)), whole(0, 0xffffff)],
  NO_COLOR,
);

const SHAPE = v.variant('type', [
  v.strictObject({ type: v.literal('point') }),
  v.strictObject({ type: v.literal('disc'), radius: AMOUNT }),
  v.strictObject({
    type: v.literal('ring'),
    radius: AMOUNT,
    /** The depth of the band inside its radius. */
    width: v.optional(AMOUNT, 0),
    /** By `"radius"`, every distance is as likely, so particles crowd toward the middle. */
    evenBy: v.optional(v.picklist(['area', 'radius']), 'area'),
  }),
  v.strictObject({
    type: v.literal('arc'),
    radius: AMOUNT,
    width: v.optional(AMOUNT, 0),
    /** The angle at which it begins. */
    from: SIGNED,
    /** The angle at which it ends. */
    to: SIGNED,
  }),
  v.strictObject({ type: v.literal('line'), from: POINT, to: POINT }),
  v.strictObject({ type: v.literal('box'), width: AMOUNT, height: AMOUNT }),
  /** One or more chains of points. */
  v.strictObject({
    type: v.literal('polyline'),
    /** Lists of `[x, y]` points, each joined by lines. */
    chains: listOf(listOf(POINT, 2, EFFECT_LIMITS.pathPoints), 1, EFFECT_LIMITS.choices),
  }),
  /** The pixels of an image that are at least half opaque, `step` units apart, in their colours. */
  v.strictObject({
    type: v.literal('image'),
    image: NAME,
    /** World units to one of its pixels. */
    scale: v.optional(between(0.001, 1000), 1),
    /** The distance between the points that are taken from it. */
    step: v.optional(between(0.1, 1000), 1),
  }),
  /** The same for a text, in a CSS font. */
  v.strictObject({
    type: v.literal('text'),
    text: v.pipe(v.string(), v.maxLength(EFFECT_LIMITS.textLength)),
    /** As in CSS. The page must have loaded it. */
    font: v.optional(NAME, 'bold 96px sans-serif'),
    /** The distance between the points that are taken from it. */
    step: v.optional(between(0.1, 1000), 1),
  }),
]);

const FLIPBOOK = v.strictObject({
  /** Images by name. One that has several frames gives them all. */
  frames: listOf(NAME, 1, 4096),
  /** Without it, the frames are spread over each particle's life. */
  fps: v.optional(between(0.001, 1000)),
  /** With an `fps`, it starts again after its last frame. */
  loop: v.optional(v.boolean(), false),
});

const PARENT = v.variant('on', [
  v.strictObject({
    /** The emitter whose particles it comes from. */
    name: NAME,
    on: v.picklist(['death', 'collision']),
    /** So many where each of them dies, or first hits an obstacle. */
    count: whole(1, 65_536),
  }),
  v.strictObject({
    /** The emitter whose particles it comes from. */
    name: NAME,
    on: v.literal('path'),
    /** So many a second, along the path of each. */
    rate: between(0.001, 10_000),
  }),
]);

const TIMING = {
  /** Particles a second. */
  rate: v.optional(between(0, 1e8), 0),
  /** Particles all at once, `time` after the start. `"pixels"` is one for each pixel of the shape. */
  bursts: v.optional(
    listOf(
      v.strictObject({
        /** Seconds after the start. */
        time: v.optional(AMOUNT, 0),
        /** How many particles it makes. */
        count: v.union([COUNT, v.literal('pixels')], 'must be a whole number or "pixels"'),
      }),
      0,
      EFFECT_LIMITS.choices,
    ),
    [],
  ),
  /** Particles for each unit that the play is moved. */
  perDistance: v.optional(FACTOR, 0),
  /** The wait before it starts. */
  delay: v.optional(AMOUNT, 0),
  /** How long it emits. Without one, a rate goes on until the play is stopped. */
  duration: v.optional(between(0.001, MAX_VALUE)),
  /** It starts again at the end of its duration. */
  loop: v.optional(v.boolean(), false),
  /** It starts as if it had already run for this long. */
  prewarm: v.optional(AMOUNT, 0),
  /** A rate's particles come this many at a time. */
  group: v.optional(whole(1, 65_536), 1),
  /** The chance that each particle is born at all. */
  chance: v.optional(SHARE, 1),
  /** It waits while about this many of one play's particles are alive. */
  limit: v.optional(COUNT),
  /** It emits from another emitter's particles, and not by the clock. */
  parent: v.optional(PARENT),
  /** The budget of bursts that it shares, in place of the one for plays. */
  ring: v.optional(v.picklist(['effects', 'cues'])),
};

const PLACE = {
  /** Where its particles start. */
  shape: v.optional(SHAPE, { type: 'point' }),
  /** The shape's middle, from the play's position. */
  offset: v.optional(POINT, [0, 0]),
  /** In `"emitter"` space, particles move and turn with the play. */
  space: v.optional(v.picklist(['world', 'emitter']), 'world'),
};

const MOTION = {
  /** How long a particle lives. */
  life: rangeOf(between(0.001, EFFECT_LIMITS.life)),
  /** The share by which lives vary further, either way. */
  lifeSpread: v.optional(SHARE, 0),
  /** How long a particle stays still before its life begins, from the shape's start to its end. */
  hold: v.optional(rangeOf(between(0, EFFECT_LIMITS.life)), 0),
  /** Its speed at birth. */
  speed: v.optional(rangeOf(SIGNED), 0),
  /** The share by which speeds vary further, either way. */
  speedSpread: v.optional(SHARE, 0),
  /** The way that it sets out. Without one, any way, or straight out if `outward` is set. */
  direction: v.optional(rangeOf(SIGNED)),
  /** Directions are measured from the way out of the shape. */
  outward: v.optional(v.boolean(), false),
  /** Each particle of a group is turned by this much more than the last; if `outward`, with its place. */
  fan: v.optional(SIGNED, 0),
  /** How much a burst's reach varies with direction. */
  ragged: v.optional(SHARE, 0),
  /** The share of its parent's velocity, or its play's, that it starts with. */
  inheritVelocity: v.optional(between(-10, 10), 0),
  /** A steady acceleration. */
  gravity: v.optional(POINT, [0, 0]),
  /** Its speed falls by a factor of e in 1 ÷ `drag` seconds. */
  drag: v.optional(FACTOR, 0),
  /** It never goes faster than this. */
  maxSpeed: v.optional(AMOUNT),
  /** It keeps its speed at birth: gravity and forces only turn it. */
  steers: v.optional(v.boolean(), false),
  /** A factor on its speed over its life. */
  speedOverLife: v.optional(curveOf(SIGNED), 1),
  /** Swirls that carry it, as air does smoke. */
  curl: v.optional(
    v.strictObject({
      /** About how fast they carry it. */
      strength: SIGNED,
      /** About how wide each is. */
      size: v.optional(between(1, MAX_VALUE), 100),
      /** How quickly they change. */
      pace: v.optional(between(0, 100), 0.3),
    }),
  ),
  /** The share of the frame's forces that it feels. */
  response: v.optional(between(-1000, 1000), 1),
  /** Its acceleration along the dust's current. */
  flow: v.optional(SIGNED, 0),
  /** The share of the fluid's flow that carries it, on a frame that has a fluid. */
  ride: v.optional(between(-10, 10), 0),
  /** What it does on meeting one of the frame's obstacles. */
  collision: v.optional(v.picklist(['none', 'bounce', 'stick', 'die']), 'none'),
  /** The share of its speed into an obstacle that it comes back with. */
  bounce: v.optional(SHARE, 0.5),
  /** How strongly an obstacle slows it along the surface. */
  friction: v.optional(between(0, 10), 0.1),
};

const ROTATION = {
  /** What its rotation is measured from: +x, the way that it set out, or the way that it is going. */
  facing: v.optional(v.picklist(['fixed', 'launch', 'travel']), 'fixed'),
  /** Its angle at birth. */
  rotation: v.optional(rangeOf(SIGNED), 0),
  /** Degrees a second. */
  spin: v.optional(rangeOf(SIGNED), 0),
  /** Degrees a second that its spin gains each second. */
  spinAcceleration: v.optional(SIGNED, 0),
  /** Degrees a second by which it turns over, as a leaf does. */
  tumble: v.optional(rangeOf(SIGNED), 0),
};

const LOOK = {
  /** The images or flipbooks that particles take one of. With none, a particle is a soft dot. */
  images: v.optional(
    listOf(v.union([NAME, FLIPBOOK], 'must be a name or { frames }'), 0, EFFECT_LIMITS.choices),
    [],
  ),
  /** How each particle takes its image. */
  pick: v.optional(v.picklist(['random', 'in turn']), 'random'),
  /** Half its longer side. Without it a dot has 1.5, and an image its own size. */
  radius: v.optional(AMOUNT),
  /** A factor on its size over its life. */
  size: v.optional(curveOf(FACTOR), 1),
  /** A factor on the size of each particle. */
  sizeRange: v.optional(rangeOf(FACTOR), 1),
  /** A factor on its length alone. */
  stretch: v.optional(FACTOR, 1),
  /** It is drawn out over this many seconds of its travel. */
  streak: v.optional(between(0, 10), 0),
  /** Colours that particles take one of. */
  palette: v.optional(listOf(COLOR, 1, EFFECT_LIMITS.choices), ['#ffffff']),
  /** A child takes its parent's colour, in place of one from the palette. */
  inheritColor: v.optional(v.boolean(), false),
  /** A factor on its colour over its life. */
  color: v.optional(curveOf(COLOR), '#ffffff'),
  /** Its opacity over its life. Without one, it fades evenly. */
  alpha: v.optional(curveOf(SHARE)),
  /** A factor on its light, where 1 is white. More blooms. */
  brightness: v.optional(FACTOR, 1),
  /** It starts in this colour. */
  hotColor: v.optional(COLOR, '#ffffff'),
  /** The share of its life by which it has cooled from `hotColor` to its own. */
  hotShare: v.optional(SHARE, 0),
  /** Its own colour has been multiplied by this by the end of its life. */
  coldColor: v.optional(COLOR, '#ffffff'),
  /** The share of its life over which it fades in. */
  fadeIn: v.optional(SHARE, 0),
  /** Its opacity falls as the life left to this power: 1 unless there is an `alpha`. */
  fade: v.optional(between(0, 100)),
  /** The light that it gains, toward `hotColor`, when a force has set it racing. */
  stir: v.optional(FACTOR, 0),
  /** The share of the emitter's light that goes to a few bright particles. */
  sparkle: v.optional(SHARE, 0),
  /** How it mixes with what is behind it. Without one, dots add and images blend by alpha. */
  blend: v.optional(v.picklist(['add', 'alpha', 'multiply', 'screen'])),
  /** The layer that it is drawn in. `"particles"` lies between the stars and the world's sprites. */
  layer: v.optional(v.picklist(LAYERS), 'particles'),
  /** Where a new particle lies among the emitter's older ones. */
  newest: v.optional(v.picklist(['in front', 'behind']), 'in front'),
};

/** The fields of an emitter, by what they are about. */
export const EMITTER_FIELDS = { TIMING, PLACE, MOTION, ROTATION, LOOK };

export const EMITTER_SCHEMA = v.strictObject({
  /** What its children call it. */
  name: v.optional(NAME),
  ...TIMING,
  ...PLACE,
  ...MOTION,
  ...ROTATION,
  ...LOOK,
});

/** The schema of an effect. `defineEffect` also checks what lies between its fields. */
export const EFFECT_SCHEMA = v.strictObject({
  /** Where an editor finds this format's JSON Schema. */
  $schema: v.optional(v.string()),
  version: v.literal(1, 'must be 1, the only version that this release reads'),
  /** What the profiler and errors call it. */
  name: v.optional(NAME),
  /** Drawn in this order. */
  emitters: listOf(EMITTER_SCHEMA, 1, EFFECT_LIMITS.emitters),
});

/** A particle effect, as plain JSON. */
export type Effect = v.InferInput<typeof EFFECT_SCHEMA>;
/** One emitter of an effect. */
export type EffectEmitter = v.InferInput<typeof EMITTER_SCHEMA>;
/** An emitter with its defaults filled in. */
export type EmitterSpec = v.InferOutput<typeof EMITTER_SCHEMA>;
export type Layer = (typeof LAYERS)[number];
