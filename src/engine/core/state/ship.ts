import type { Mover } from './mover.ts';

/** Where the ship is, and its shape. */
export interface ShipBody extends Mover {
  /** Radians clockwise from +x. */
  angle: number;
  prevAngle: number;
  hullId: string;
  /** A convex outline as x, y pairs, nose along +x, for terrain. */
  hullPolygon: readonly number[];
  /** The circle that enemies and their shots must touch. */
  radius: number;
  terrainRestitution: number;
  terrainFriction: number;
  /**
   * The angle that a hovering hull always keeps; null for one that points where it goes. A hovering
   * hull thrusts in any direction, and only a stall spins it.
   */
  fixedAngle: number | null;
}

/** How the ship flies. */
export interface ShipHandling {
  /** Units a second squared, from rest. */
  thrust: number;
  maxSpeed: number;
  /** Radians a second. */
  turnSpeed: number;
  /** The share of its speed that a ship coasting at `maxSpeed` loses in a second. */
  drag: number;
  /** Thrust falls off as (speed ÷ top speed) to this power: higher keeps pulling for longer. */
  accelCurve: number;
  /** Drag grows as (speed ÷ `maxSpeed`) to this power: higher glides further when slow. */
  dragCurve: number;
  /** The boost's factor on thrust and top speed when cold. */
  boostMult: number;
  /** How hard the engines are burning, 0..1. */
  throttle: number;
  /** How fast sideways drift dies while steering, per second. */
  grip: number;
  /** The share of its speed that the hull loses in turning right round. */
  movementBleed: number;
  /** Above 0, the ship turns at once and does not drift. A number, so that a modifier can set it. */
  superHandling: number;
  /**
   * Seconds for which an electric hit still saps the engines. Meanwhile thrust and top speed are
   * 65%, and the ship does not cool.
   */
  electricHitTimer: number;
}

/** What the hull shows of how it is flown. No rule reads these. */
export interface ShipFeel {
  prevSpeed: number;
  /** How hard the hull trembles, 0..1, after a sudden stop and near a stall. */
  stopShake: number;
  heatShake: number;
  /** How far the hull is squashed along its length by braking, and how fast that is changing. */
  stopSpring: number;
  stopSpringRate: number;
  /** Seconds left of its arrival, and of the glow of its last volley. */
  spawnIntroTimer: number;
  weaponFireGlowTimer: number;
}

/** Boost and its price. Rates are heat a second. */
export interface ShipHeat {
  /** At 100, from the boost or any other source, the ship stalls and loses its shield. */
  heat: number;
  heatRate: number;
  coolRate: number;
  /** The heat that lighting the boost costs, each time. It is 0 unless you set it. */
  boostCost: number;
  boosting: boolean;
  stalled: boolean;
}

/** The shield. Timers count down in seconds. */
export interface ShipShield {
  shield: number;
  shieldMax: number;
  /** Seconds of quiet before the shield starts to recover. Any damage restarts the wait. */
  shieldRegenDelay: number;
  shieldRegenTimer: number;
  /** Seconds from empty to full. */
  shieldFillTime: number;
  shieldHitTimer: number;
  /** The direction from which the last hit came. */
  hitAngle: number;
  /** The hits whose ripples still show on the shield. */
  shieldHits: { angle: number; timer: number }[];
  /** How much of the wait has passed, 0..1. */
  shieldRegenProgress: number;
  /** Seconds left of the flare of its coming back, and of the fizzle of its breaking. */
  shieldFillTimer: number;
  shieldBrokenTimer: number;
}

/** The hull's health, and what protects it. */
export interface ShipHealth {
  hp: number;
  hpMax: number;
  /** Hull mended each second, unless it is at 0. */
  hpRegen: number;
  /** Revives that are left. */
  deathDefiance: number;
  damageFlashTimer: number;
  invulnerable: boolean;
  invulnTimer: number;
  /** Real seconds spent invulnerable outside Star Power, for the watchdog. */
  _invulnWallTime: number;
}

/** The states that compete for the ship's one slot. Rules add theirs by augmenting this interface. */
export interface ExclusiveStates {
  starpower: true;
}

/** The name of an exclusive state. */
export type PlayerExclusiveState = keyof ExclusiveStates;

/** The slot for an exclusive state. */
export interface ShipStatus {
  exclusiveState: PlayerExclusiveState | null;
  exclusiveStateTimer: number;
  /** The most that the timer has held: a bar shows the timer over this. */
  _exclusiveStateMaxTimer: number;
}

/** The hull as a weapon. */
export interface ShipRam {
  /** The speeds of a light, a medium and a heavy ram, as multiples of `maxSpeed`. */
  ramThresholds: readonly [number, number, number];
  /** The share of speed lost for each unit of the victim's mass. */
  ramSpeedBleed: number;
  meleeMult: number;
  /** The factor on how far a ram throws its victim. */
  pushRatio: number;
  /** How many others a thrown victim can strike. */
  ramChain: number;
  /** Below ramming speed: the share of an overlap by which an enemy moves the ship, 0..1. */
  enemySolidity: number;
  /** A bump takes this share of the ship's speed, at most once in `contactCooldown` seconds. */
  contactSpeedBleed: number;
  contactCooldown: number;
  contactTimer: number;
  /** Braking while it wades through enemies, in units a second squared. */
  contactDecel: number;
}

/** The wake, and the fire of a loop that is closed on it. */
export interface ShipLoop {
  wakeSeconds: number;
  /** The factors on the fire's damage, and on how far it spreads. */
  loopPower: number;
  loopReach: number;
  /** The heat that a loop vents for each cell of dust that it burns. */
  loopVent: number;
}

/** A weapon on the ship. */
export interface WeaponSlot {
  id: string;
  level: number;
  /** The id of what it has become, once it has forked. */
  fork?: string;
  /** Seconds until it can fire. */
  cooldown: number;
}

/** Weapons, and the stats that cards raise. */
export interface ShipBuild {
  weapons: WeaponSlot[];
  damageMult: number;
  fireRateMult: number;
  areaMult: number;
  magnetRange: number;
  xpGainMult: number;
  /** The chance that a hit does double damage. */
  critChance: number;
  /** The share of damage dealt that mends the hull, out of a pool that refills slowly. */
  lifeSteal: number;
  lifeStealPool: number;
  /** Their product raises the odds of rare cards and of drops. */
  luck: number;
  luckMult: number;
  /** The share more salvage that it earns, and the factor on how fast it charges rings. */
  currencyBonus: number;
  objectiveSpeed: number;
}

/** The hold that a warp puddle has on the ship. */
export interface ShipWarp {
  /** The group of puddles that it is in; empty outside them. */
  warpPuddleGroup: string;
  /** The share that the last puddle adds to thrust, and how much of that is in force, 0..1. */
  warpBuff: number;
  warpTween: number;
}

type ShipFields = ShipBody &
  ShipHandling &
  ShipFeel &
  ShipHeat &
  ShipShield &
  ShipHealth &
  ShipStatus &
  ShipRam &
  ShipLoop &
  ShipWarp &
  ShipBuild;

/** The name of a number on the ship. */
export type ShipStat = {
  [Key in keyof ShipFields]: ShipFields[Key] extends number ? Key : never;
}[keyof ShipFields];

/** The player's ship. */
export interface ShipState extends ShipFields {
  eid: number;
  /** The stats that `Modifiers` rebuilds, at their unmodified values. */
  _base: Partial<Record<ShipStat, number>>;
  _isModified: boolean;
}
