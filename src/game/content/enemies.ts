import type { Sting } from '../../engine/audio/sting.ts';
import { enemyVoice } from './voice.ts';

/** What enemies and bosses have in common. */
export interface FoeDef {
  name: string;
  /** 0xRRGGBB: its cores, its rim and the sparks of its death. */
  color: number;
  radius: number;
  /** Resistance to shoving, and the speed that a ram loses on it. A swarmer is 1. */
  mass: number;
  hp: number;
  speed: number;
  /** What its touch, or its attack, does to the ship. */
  damage: number;
  xp: number;
  /** Heard when it makes its move. */
  sound: Sting;
}

/** A kind of enemy. Its behaviour is the one of the same id. */
export interface EnemyDef extends FoeDef {
  /** What it does, for the codex. */
  description: string;
  /** It joins the fight at this enemy level, with this weight among the kinds that have. */
  from: number;
  weight: number;
  /** The director adds no more while this many are alive. */
  limit: number;
  /** The strength of a shield that covers its front. */
  frontShield?: number;
}

const TABLE = {
  mite: {
    name: 'Mite',
    description: 'Nothing alone, and never alone. The best thing there is to ram.',
    color: 0x9dff4a,
    radius: 11,
    mass: 1,
    hp: 9,
    speed: 125,
    damage: 9,
    xp: 1,
    from: 1,
    weight: 100,
    limit: Infinity,
    sound: enemyVoice(0.2, {
      wave: 'square',
      hz: 2600,
      semitones: [0, -3],
      step: 0.03,
      gain: 0.08,
      seconds: 0.025,
    }),
  },
  lancer: {
    name: 'Lancer',
    description: 'Marks a lane, then charges down it. Step aside.',
    color: 0xffb52e,
    radius: 16,
    mass: 3,
    hp: 34,
    speed: 135,
    damage: 20,
    xp: 3,
    from: 2,
    weight: 5,
    limit: 14,
    sound: enemyVoice(0.3, {
      wave: 'sawtooth',
      hz: 180,
      toHz: 720,
      gain: 0.08,
      attack: 0.03,
      seconds: 0.3,
    }),
  },
  spitter: {
    name: 'Spitter',
    description: 'Keeps its distance and shoots.',
    color: 0xd77bff,
    radius: 17,
    mass: 2.5,
    hp: 28,
    speed: 115,
    damage: 13,
    xp: 3,
    from: 2,
    weight: 4,
    limit: 14,
    sound: enemyVoice(0.15, { wave: 'sine', hz: 300, toHz: 760, gain: 0.13, seconds: 0.1 }),
  },
  brood: {
    name: 'Brood',
    description: 'Slow and heavy. It bursts into mites when it dies.',
    color: 0xff7a3c,
    radius: 28,
    mass: 10,
    hp: 130,
    speed: 80,
    damage: 24,
    xp: 8,
    from: 3,
    weight: 3,
    limit: 60,
    sound: enemyVoice(0.25, {
      filter: 'bandpass',
      hz: 700,
      toHz: 160,
      q: 5,
      gain: 0.45,
      seconds: 0.26,
    }),
  },
  fuse: {
    name: 'Fuse',
    description: 'Runs up to you and explodes.',
    color: 0xfff1b8,
    radius: 13,
    mass: 1.5,
    hp: 16,
    speed: 205,
    damage: 24,
    xp: 2,
    from: 4,
    weight: 4,
    limit: 16,
    sound: enemyVoice(0.3, {
      wave: 'square',
      hz: 1560,
      semitones: [0, 0, 0, 5],
      step: 0.14,
      gain: 0.08,
      seconds: 0.05,
    }),
  },
  aegis: {
    name: 'Aegis',
    description: 'Shields its front. Flank it, or break the shield.',
    color: 0x6f9bff,
    radius: 22,
    mass: 7,
    hp: 60,
    speed: 105,
    damage: 18,
    xp: 6,
    from: 5,
    weight: 3,
    limit: 70,
    frontShield: 150,
    sound: enemyVoice(0.25, {
      wave: 'triangle',
      hz: 1870,
      semitones: [0, 6],
      step: 0,
      gain: 0.06,
      seconds: 0.16,
    }),
  },
  lobber: {
    name: 'Lobber',
    description: 'Shells the place that you are heading for.',
    color: 0xffe14a,
    radius: 20,
    mass: 5,
    hp: 55,
    speed: 85,
    damage: 22,
    xp: 5,
    from: 6,
    weight: 2,
    limit: 6,
    sound: enemyVoice(
      0.4,
      { wave: 'sine', hz: 130, toHz: 70, gain: 0.25, seconds: 0.12 },
      { wave: 'sine', hz: 1700, toHz: 900, gain: 0.035, delay: 0.5, attack: 0.3, seconds: 0.9 },
    ),
  },
  leech: {
    name: 'Leech',
    description: 'Its tether heats your ship and saps its speed.',
    color: 0x2fd8c8,
    radius: 14,
    mass: 1.5,
    hp: 30,
    speed: 235,
    damage: 6,
    xp: 4,
    from: 7,
    weight: 2,
    limit: 4,
    sound: enemyVoice(0.5, {
      wave: 'sawtooth',
      hz: 62,
      semitones: [0, 0.4],
      step: 0,
      gain: 0.08,
      attack: 0.05,
      seconds: 0.5,
    }),
  },
  mender: {
    name: 'Mender',
    description: 'Heals the enemies round it, so it should die first.',
    color: 0x4affb0,
    radius: 18,
    mass: 3,
    hp: 60,
    speed: 110,
    damage: 8,
    xp: 6,
    from: 8,
    weight: 1.5,
    limit: 10,
    sound: enemyVoice(0.8, {
      wave: 'sine',
      hz: 698,
      semitones: [0, 3, 6],
      step: 0.08,
      gain: 0.06,
      seconds: 0.25,
    }),
  },
  needle: {
    name: 'Needle',
    description: 'Snipes along a marked line.',
    color: 0x6fe9ff,
    radius: 15,
    mass: 2,
    hp: 30,
    speed: 120,
    damage: 26,
    xp: 6,
    from: 9,
    weight: 1.5,
    limit: 4,
    sound: enemyVoice(0.4, {
      wave: 'sine',
      hz: 1200,
      toHz: 3600,
      gain: 0.05,
      attack: 0.9,
      seconds: 1.1,
    }),
  },
  sower: {
    name: 'Sower',
    description: 'Lays mines across your path.',
    color: 0xd6c08a,
    radius: 21,
    mass: 6,
    hp: 85,
    speed: 190,
    damage: 18,
    xp: 7,
    from: 10,
    weight: 1.2,
    limit: 4,
    sound: enemyVoice(0.4, {
      wave: 'square',
      hz: 210,
      semitones: [0, -7],
      step: 0.07,
      gain: 0.12,
      seconds: 0.05,
    }),
  },
  wraith: {
    name: 'Wraith',
    description: 'Jumps to a marked spot ahead of you.',
    color: 0xb9b0ff,
    radius: 16,
    mass: 2,
    hp: 42,
    speed: 100,
    damage: 18,
    xp: 6,
    from: 11,
    weight: 1.8,
    limit: 6,
    sound: enemyVoice(0.4, {
      filter: 'bandpass',
      hz: 5000,
      toHz: 700,
      q: 12,
      gain: 0.4,
      attack: 0.3,
      seconds: 0.6,
    }),
  },
} satisfies Record<string, EnemyDef>;

/** The id of a kind of enemy. */
export type EnemyId = keyof typeof TABLE;

/** Every kind of enemy. Its art is the sprite of the same id. */
export const ENEMIES: Record<EnemyId, EnemyDef> = TABLE;

/** A mission's target, which stands still and hatches swarmers. The director never sends one. */
export const NEST: FoeDef = {
  name: 'Nest',
  color: 0xc4ff5e,
  radius: 54,
  mass: 300,
  hp: 420,
  speed: 0,
  damage: 14,
  xp: 30,
  sound: enemyVoice(0.6, {
    filter: 'lowpass',
    hz: 180,
    toHz: 900,
    q: 9,
    gain: 0.4,
    attack: 0.12,
    seconds: 0.4,
  }),
};
