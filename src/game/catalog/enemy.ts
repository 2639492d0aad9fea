import type { Enemy, Point, Sting } from '../../engine/index.ts';
import type { Ordered } from './table.ts';
import type { Hit } from './weapon.ts';

/** What an enemy knows as it thinks. */
export interface Senses {
  /** Its top speed just now. */
  speed: number;
  /** To the ship. */
  distance: number;
}

/** An enemy, with the state that its kind keeps for it. */
export type Owning<Own> = Enemy & { own: Own };

/** What one kind of enemy does. For a kind with state of its own, `Self` is an `Owning`. */
export interface Behaviour<Self extends Enemy = Enemy> {
  /** Its attacks are marked on the ground, so once one has begun no stun or shove may change it. */
  isForecast?: boolean;
  /** It stays where it is put: nothing stuns it, shoves it or recalls it. */
  isRooted?: boolean;
  /** A new enemy's `own`: whatever state its kind needs beyond the fields that all share. */
  makeOwn?(): Self['own'];
  /**
   * One step of its mind, which sets its facing, velocity and action. It must not use the grid, or change
   * another enemy. Without this it only chases the ship, which costs far less.
   */
  think?(enemy: Self, senses: Readonly<Senses>): void;
  /** What it does to its neighbours, once the grid is current. */
  radiate?(enemy: Self): void;
  /**
   * Sees each hit before it lands, and returns the factor on its damage: at 0 it is turned aside. It may
   * change its own enemy, but must not use the grid or fire a signal. A burn comes from the enemy itself.
   */
  guard?(enemy: Self, hit: Hit, from: Point): number;
  die?(enemy: Self): void;
}

/** What enemies and bosses have in common. */
export interface FoeDef<Self extends Enemy = Enemy> extends Behaviour<Self>, Ordered {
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
  /** The strength of a shield that covers its front. */
  frontShield?: number;
  /** The share of a shot that its armour turns, until a ram or a loop's fire cracks it. */
  armour?: number;
  /** The chance that one has that armour, at an enemy level. Without this, all have. */
  armourOdds?(level: number): number;
}

/** A kind of enemy that the director sends. */
export interface EnemyDef<Self extends Enemy = Enemy> extends FoeDef<Self> {
  /** What it does, for the codex. */
  description: string;
  /** It joins the fight at this enemy level, with this weight among the kinds that have. */
  from: number;
  weight: number;
  /** The director adds no more while this many are alive. */
  limit: number;
  /** The kind that comes in its place when an elite is due. */
  eliteAs?: string;
}

/** One of a boss's attacks. The boss stands still through it, unless `strike` moves it. */
export interface Attack {
  /** Seconds of warning, and then of attacking. */
  windUp: number;
  duration: number;
  /** Lays the forecasts and schedules the shots, as the warning starts. */
  begin(boss: Enemy): void;
  /** Each step after the warning. */
  strike?(boss: Enemy): void;
}

/** A stretch of a boss fight. */
interface BossPhase<Name extends string> {
  /** It begins when the boss's health falls to this share. */
  below: number;
  /** Made in turn, with `rest` seconds between them. */
  attacks: readonly Name[];
  rest: number;
}

/** A boss. It keeps about `standOff` from the ship between attacks. */
export interface BossDef<Name extends string = string> extends FoeDef {
  title: string;
  standOff: number;
  attacks: Record<Name, Attack>;
  phases: readonly BossPhase<NoInfer<Name>>[];
}

/** Something that can hurt the ship. */
export interface HarmDef {
  name: string;
  /** 0xRRGGBB. */
  color: number;
  damage: number;
}
