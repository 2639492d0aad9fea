import type { Point } from '../math/geometry.ts';
import type { Mover } from './mover.ts';

/** What an enemy is. */
interface EnemyBody extends Mover {
  eid: number;
  _entityType: string;
  kind: string;
  /** An elite's affix; empty for the rest. */
  affix: string;
  radius: number;
  mass: number;
  /** The unit vector along which it faces. */
  faceX: number;
  faceY: number;
}

/** How an enemy is faring. Timers count down in seconds. */
interface EnemyHealth {
  hp: number;
  hpMax: number;
  /** Damage that it can shrug off before `hp`. */
  shield: number;
  /** The id of whatever last hurt it. */
  lastHitBy: string;
  hitFlashTimer: number;
  /** Until the hull can ram it again. */
  ramTimer: number;
  stunTimer: number;
  hasteTimer: number;
  burnTimer: number;
  /** Damage a second while it burns, and the id of what lit it. */
  burnRate: number;
  burnSource: string;
}

/** What an enemy is doing. */
interface EnemyMind {
  action: 'advance' | 'windUp' | 'strike';
  /** Seconds until the action is due to change. */
  actionTimer: number;
  /** How hard it pressed into the enemies ahead last step; a crowd queues instead of stacking. */
  blocked: number;
  /** The patrol that it flies with; 0 once it hunts the ship. */
  patrol: number;
  /** A boss's phase, and how many attacks it has begun in it. */
  phase: number;
  attacks: number;
  /** Whatever else its kind keeps for it. */
  own?: unknown;
}

/**
 * Every enemy has this one shape, whatever its kind. The fields may be accessors: Starwake keeps the
 * hot ones in columns, at the enemy's index in `world.enemies`.
 */
export interface Enemy extends EnemyBody, EnemyHealth, EnemyMind {}

interface Projectile extends Mover {
  radius: number;
  damage: number;
  /** Seconds left. */
  life: number;
}

/** A shot or a mine of an enemy's. */
export interface EnemyBullet extends Projectile {
  /** The kind of enemy that made it. */
  source: string;
  isMine: boolean;
}

/** Anything that a weapon leaves in the world: a bolt, a mine, a beam, a patch of fire. */
export interface PlayerBullet extends Projectile {
  weapon: string;
  /** Seconds since it was made. */
  age: number;
  /** How many more enemies it passes through, bounces to or spreads to. */
  pierce: number;
  /** The radius of its blast, or the length of a beam. */
  area: number;
  /** A beam's direction, or a place on an orbit, in radians. */
  angle: number;
  /** The entity that it follows, or 0. */
  target: number;
  /** The entities that it has already hit. */
  hits: Set<number>;
  /** Whatever else its weapon keeps for it. */
  own?: unknown;
}

/** Ground that is about to be attacked: a circle, or a lane of half-width `radius` from the point. */
export interface Forecast extends Point {
  radius: number;
  /** 0 for a circle. */
  length: number;
  angle: number;
  /** Seconds left, out of `duration`. */
  timer: number;
  duration: number;
  /** What it does to a ship inside when the time is up; 0 if it only marks another attack. */
  damage: number;
  /** The entity whose death calls it off, or 0. */
  owner: number;
  source: string;
}

/** A shell in the air, which lands on the point when its time is up. */
export interface TimedStrike extends Point {
  fromX: number;
  fromY: number;
  radius: number;
  timer: number;
  duration: number;
  damage: number;
  source: string;
}

/** An alert at the edge of the view, in the direction of something that is coming. */
export interface Warning {
  kind: string;
  bearing: number;
  timer: number;
}

/** A squad that flies to a goal, and ignores the ship until it sees it. */
export interface Patrol extends Point {
  id: number;
  /** Seconds until it gives up its route and hunts. */
  timer: number;
  /** Raiders are bound for something that they mean to destroy, and only a hit turns them. */
  isRaid: boolean;
}

/** Something that the rules will do in `delay` seconds, unless its owner has died. */
export interface DeferredAction {
  delay: number;
  action: string;
  owner: number;
  angle: number;
  amount: number;
}

/** The damage done round one spot in the last moment. It is only shown. */
export interface DamageNumber extends Point {
  value: number;
  isCritical: boolean;
  /** Seconds since it appeared, and since it last grew. */
  age: number;
  sinceHit: number;
}
