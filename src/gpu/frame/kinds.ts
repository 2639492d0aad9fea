/** How one kind of particle moves and looks. Lengths are world units, and times seconds. */
export interface ParticleKind {
  /** Its budget of slots. `'cues'` is small and apart, so that a storm of effects cannot starve it. */
  ring?: 'effects' | 'cues';
  /** The middle of its lives, and the share by which they vary either way. */
  life: number;
  lifeSpread?: number;
  /** The middle of its launch speeds, and the share by which they vary either way. */
  speed: number;
  speedSpread?: number;
  /** How much a burst's reach varies with direction, 0..1. */
  ragged?: number;
  /** Its speed falls by a factor of e in 1 ÷ `drag` seconds. */
  drag?: number;
  /** The share of the frame's forces that it feels. */
  response?: number;
  /** Its acceleration along the dust's current. */
  flow?: number;
  /** The share of the fluid's flow that carries it, on a frame that has a fluid. */
  ride?: number;
  radius?: number;
  /** The light at its middle, where 1 is white. */
  brightness?: number;
  /** It is drawn out over this many seconds of its travel. */
  streak?: number;
  /** It starts as `hotColor`, and has cooled to its own colour by the share `hotShare` of its life. */
  hotColor?: number;
  hotShare?: number;
  /** Its own colour has been multiplied by this by the end of its life. */
  coldColor?: number;
  /** Its light rises over the share `fadeIn` of its life, and falls as (life left) to the power `fade`. */
  fadeIn?: number;
  fade?: number;
  /** The light that it gains, toward `hotColor`, when a force has set it racing. */
  stir?: number;
  /** The share of its kind's light that goes to a few bright ones, 0..1. */
  sparkle?: number;
}

const DEFAULTS = {
  ring: 'effects',
  lifeSpread: 0.3,
  speedSpread: 0.5,
  ragged: 0,
  drag: 0,
  response: 0,
  flow: 0,
  ride: 0,
  radius: 1.5,
  brightness: 1,
  streak: 0,
  hotColor: 0xffffff,
  hotShare: 0,
  coldColor: 0xffffff,
  fadeIn: 0,
  fade: 1,
  stir: 0,
  sparkle: 0,
} as const;

/** The kinds that come with the renderer. Spread them into a table of your own to add more. */
export const PARTICLE_KINDS = {
  /** Motes that drift in filaments, and light up when they are stirred. */
  dust: {
    life: 7.5,
    lifeSpread: 0.33,
    speed: 2,
    drag: 2.7,
    response: 1,
    flow: 26,
    ride: 1,
    brightness: 0.135,
    streak: 0.012,
    hotColor: 0x9fe4ff,
    fadeIn: 0.2,
    fade: 0.45,
    stir: 1.35,
    sparkle: 0.22,
  },
  /** Fast and white-hot, streaking with speed. */
  spark: {
    life: 0.5,
    lifeSpread: 0.6,
    speed: 260,
    speedSpread: 0.95,
    ragged: 0.55,
    drag: 3,
    response: 0.15,
    brightness: 2.2,
    streak: 0.07,
    hotColor: 0xfff4e0,
    hotShare: 0.25,
    coldColor: 0xd07060,
    fade: 2,
    sparkle: 0.2,
  },
  /** Slow and lingering, carried by the forces like dust. */
  ember: {
    life: 1.1,
    lifeSpread: 0.5,
    speed: 110,
    speedSpread: 1,
    ragged: 0.6,
    drag: 2.8,
    response: 0.55,
    flow: 60,
    ride: 1,
    brightness: 0.26,
    streak: 0.03,
    coldColor: 0xb05070,
    fade: 1.6,
    sparkle: 0.18,
  },
  /** A bright bead that is seen even alone. */
  juice: {
    ring: 'cues',
    life: 1,
    lifeSpread: 0.25,
    speed: 60,
    speedSpread: 0.35,
    radius: 3.6,
    brightness: 3.2,
    fade: 0.55,
  },
  /** Laid along a path, where it spreads into a smooth ribbon. */
  trail: {
    ring: 'cues',
    life: 1.25,
    lifeSpread: 0.35,
    speed: 11,
    speedSpread: 1,
    drag: 0.8,
    response: 0.03,
    brightness: 0.42,
    hotShare: 0.08,
    fade: 1.2,
  },
} as const satisfies Record<string, ParticleKind>;

function faultOf(field: string, value: unknown): string | undefined {
  if (field === 'ring')
    return value === 'effects' || value === 'cues' ? undefined : `must be "effects" or "cues"`;
  if (!(field in DEFAULTS) && field !== 'life' && field !== 'speed') return 'is no field of a kind';
  return Number.isFinite(value) ? undefined : 'must be a finite number';
}

/** A kind with every field filled in. Throws if one is unknown, or of no use to the shaders. */
export function completeKind(kind: ParticleKind): Required<ParticleKind> {
  const given = Object.entries(kind).filter(([, value]) => value !== undefined);
  const whole = { life: NaN, speed: NaN, ...DEFAULTS, ...Object.fromEntries(given) };
  for (const [field, value] of Object.entries(whole)) {
    const fault = faultOf(field, value);
    if (fault) throw new TypeError(`In a particle kind, "${field}" ${fault}.`);
  }
  return whole;
}
