/** A kind of enemy. */
export interface EnemyDef {
  name: string;
  behaviour: 'swarm' | 'charge' | 'shoot';
  /** 0xRRGGBB: its cores, its rim and the sparks of its death. */
  color: number;
  radius: number;
  /** Resistance to shoving, and the speed that a ram loses on it. A swarmer is 1. */
  mass: number;
  hp: number;
  speed: number;
  /** What its touch, or its shot, does to the ship. */
  damage: number;
  xp: number;
  /** It joins the fight this many seconds in, with this weight among the kinds that have. */
  from: number;
  weight: number;
  /** What it bursts into. */
  splits?: { kind: string; count: number };
}

const TABLE = {
  mite: {
    name: 'Mite',
    behaviour: 'swarm',
    color: 0x9dff4a,
    radius: 11,
    mass: 1,
    hp: 9,
    speed: 125,
    damage: 10,
    xp: 1,
    from: 0,
    weight: 100,
  },
  lancer: {
    name: 'Lancer',
    behaviour: 'charge',
    color: 0xffb52e,
    radius: 16,
    mass: 3,
    hp: 34,
    speed: 135,
    damage: 22,
    xp: 3,
    from: 20,
    weight: 6,
  },
  spitter: {
    name: 'Spitter',
    behaviour: 'shoot',
    color: 0xd77bff,
    radius: 17,
    mass: 2.5,
    hp: 28,
    speed: 115,
    damage: 14,
    xp: 3,
    from: 40,
    weight: 5,
  },
  brood: {
    name: 'Brood',
    behaviour: 'swarm',
    color: 0xff7a3c,
    radius: 28,
    mass: 10,
    hp: 130,
    speed: 80,
    damage: 26,
    xp: 8,
    from: 60,
    weight: 3,
    splits: { kind: 'mite', count: 6 },
  },
} satisfies Record<string, EnemyDef>;

/** The id of a kind of enemy. */
export type EnemyId = keyof typeof TABLE;

/** Every kind of enemy. Its art is the sprite of the same id. */
export const ENEMIES: Record<EnemyId, EnemyDef> = TABLE;
