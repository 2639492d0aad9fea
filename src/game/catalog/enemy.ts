import type { Enemy, Point, Sting } from '../../engine/index.ts';
import type { Circle, Goal } from './mission.ts';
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

/** What every boss keeps track of. Times are in seconds. */
export interface BossState {
  /** False for one that has only been put down as a target, which has no guard. */
  isFighting: boolean;
  /** Time left with its guard down. */
  exposedTimer: number;
  /** Time left for which it can neither move nor attack. */
  reelTimer: number;
  /** The share of its health that it can lose at once. It comes back slowly, so that no build melts it. */
  damageBudget: number;
  age: number;
  /** What has struck it since its last step, of the things that only flying does. */
  blow: Goal['by'];
}

/** A boss, with whatever more its kind keeps for it. */
export type Boss<Own = unknown> = Owning<BossState & Own>;

/** The flying that brings a boss's guard down. */
interface Weakness<Self> {
  /** What the HUD tells the player to do. */
  order: string;
  /** The share of any damage that gets through while the guard is up. */
  leak: number;
  /** Where to fly to do it. */
  goal(boss: Self): Goal;
  /** Makes it ready, as the fight starts and whenever the guard goes back up. */
  prepare?(boss: Self): void;
  /** Each step while the guard is up: whether it has been done. It may change other enemies. */
  step(boss: Self): boolean;
  /** How much of it has been done, 0..1, where it takes more than one blow. */
  progress?(boss: Self): number;
}

/** One of a boss's attacks. The boss stands still through it, unless `isMoving` or `strike` moves it. */
export interface Attack<Self = Boss> {
  /** Seconds of warning, then of attacking, and then of standing helpless. */
  windUp: number;
  duration: number;
  recovery?: number;
  /** The boss goes on prowling meanwhile. */
  isMoving?: boolean;
  /** Lays the forecasts and schedules the shots, as the warning starts. */
  begin(boss: Self): void;
  /** Each step after the warning. */
  strike?(boss: Self): void;
}

/** A stretch of a boss fight. */
interface BossPhase<Name extends string> {
  /** It begins when the boss's health falls to this share. */
  below: number;
  /** Made in turn, with `rest` seconds between them. */
  attacks: readonly Name[];
  rest: number;
}

/** A boss, as `defineBoss` takes it. */
export interface BossDef<Name extends string = string, Own = unknown> extends FoeDef<Boss<Own>> {
  title: string;
  /** What its kind keeps beyond a `BossState`. */
  makeState?(): Own;
  /** How it flies between attacks. */
  prowl(boss: Boss<Own>, senses: Readonly<Senses>): void;
  weakness: Weakness<Boss<Own>>;
  attacks: Record<Name, Attack<Boss<Own>>>;
  phases: readonly BossPhase<NoInfer<Name>>[];
  /** The circles, besides its own, that hurt the ship. */
  keepOut?(boss: Boss<Own>): readonly Circle[];
}

/** Something that can hurt the ship. */
export interface HarmDef {
  name: string;
  /** 0xRRGGBB. */
  color: number;
  damage: number;
}
