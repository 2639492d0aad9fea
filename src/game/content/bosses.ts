import { ENEMIES, type EnemyId, type FoeDef, NEST } from './enemies.ts';
import { enemyVoice } from './voice.ts';

/** The attacks that bosses are made of. */
export type BossAttack =
  | 'hatch'
  | 'acidRain'
  | 'eggRing'
  | 'stampede'
  | 'quake'
  | 'minefield'
  | 'starBeams'
  | 'sweep'
  | 'lattice'
  | 'spiral'
  | 'undertow'
  | 'implosion';

/** A stretch of a boss fight. */
interface BossPhase {
  /** It begins when the boss's health falls to this share. */
  below: number;
  /** Made in turn, with `rest` seconds between them. */
  attacks: readonly BossAttack[];
  rest: number;
}

/** A boss. It keeps about `standOff` from the ship between attacks. */
export interface BossDef extends FoeDef {
  title: string;
  standOff: number;
  phases: readonly BossPhase[];
}

const TABLE = {
  matriarch: {
    name: 'Matriarch',
    title: 'Mother of the swarm',
    color: 0xb6ff5a,
    radius: 95,
    mass: 400,
    hp: 5200,
    speed: 85,
    damage: 20,
    xp: 260,
    standOff: 360,
    phases: [
      { below: 1, attacks: ['hatch'], rest: 2.2 },
      { below: 0.7, attacks: ['acidRain', 'hatch'], rest: 1.6 },
      { below: 0.35, attacks: ['eggRing', 'acidRain', 'hatch'], rest: 1.1 },
    ],
    sound: enemyVoice(
      0.5,
      {
        wave: 'sawtooth',
        hz: 620,
        semitones: [0, 1, -1, 2, -2, 1],
        step: 0.05,
        gain: 0.08,
        seconds: 0.12,
      },
      { wave: 'sine', hz: 82, gain: 0.25, seconds: 0.6 },
    ),
  },
  juggernaut: {
    name: 'Juggernaut',
    title: 'It does not steer round',
    color: 0xffa030,
    radius: 85,
    mass: 600,
    hp: 6000,
    speed: 120,
    damage: 26,
    xp: 260,
    standOff: 300,
    phases: [
      { below: 1, attacks: ['stampede'], rest: 1.8 },
      { below: 0.7, attacks: ['quake', 'stampede'], rest: 1.3 },
      { below: 0.35, attacks: ['minefield', 'stampede', 'quake', 'stampede'], rest: 0.8 },
    ],
    sound: enemyVoice(0.5, {
      wave: 'sawtooth',
      hz: 49,
      semitones: [0, 6],
      step: 0,
      gain: 0.16,
      attack: 0.15,
      seconds: 1,
    }),
  },
  prism: {
    name: 'Prism',
    title: 'Every line is a blade',
    color: 0x7fe3ff,
    radius: 80,
    mass: 400,
    hp: 4800,
    speed: 70,
    damage: 24,
    xp: 260,
    standOff: 340,
    phases: [
      { below: 1, attacks: ['starBeams'], rest: 1.5 },
      { below: 0.7, attacks: ['sweep', 'starBeams'], rest: 1.2 },
      { below: 0.35, attacks: ['lattice', 'sweep', 'starBeams'], rest: 0.8 },
    ],
    sound: enemyVoice(0.5, {
      wave: 'sine',
      hz: 1245,
      semitones: [0, 6, 12, 18],
      step: 0.09,
      gain: 0.08,
      seconds: 0.7,
    }),
  },
  maelstrom: {
    name: 'Maelstrom',
    title: 'The bottom of the sky',
    color: 0xc07bff,
    radius: 100,
    mass: 900,
    hp: 6400,
    speed: 55,
    damage: 18,
    xp: 260,
    standOff: 280,
    phases: [
      { below: 1, attacks: ['spiral'], rest: 1.6 },
      { below: 0.7, attacks: ['undertow', 'spiral'], rest: 1.2 },
      { below: 0.35, attacks: ['implosion', 'undertow', 'spiral'], rest: 0.8 },
    ],
    sound: enemyVoice(
      0.5,
      { filter: 'bandpass', hz: 90, toHz: 1100, q: 4, gain: 0.6, attack: 0.7, seconds: 1.2 },
      { wave: 'sine', hz: 70, toHz: 35, gain: 0.25, seconds: 1.2 },
    ),
  },
} satisfies Record<string, BossDef>;

/** The id of a boss. */
export type BossId = keyof typeof TABLE;

/** Every boss. Its art is the sprite of the same id. */
export const BOSSES: Record<BossId, BossDef> = TABLE;

/** The id of anything that can be in `world.enemies`. */
export type FoeId = EnemyId | BossId | 'nest';

/** The enemies, the bosses and the nest together. */
export const FOES: Record<FoeId, FoeDef> = { ...ENEMIES, ...BOSSES, nest: NEST };
