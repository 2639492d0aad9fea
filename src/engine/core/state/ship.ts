import { type Mover, makeMover } from './entities.ts';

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
}

/** Boost and its price. Rates are heat a second. */
export interface ShipHeat {
  heat: number;
  heatRate: number;
  coolRate: number;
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
}

/** The hull's health, and what protects it. */
export interface ShipHealth {
  hp: number;
  hpMax: number;
  damageFlashTimer: number;
  invulnerable: boolean;
  invulnTimer: number;
  /** Real seconds spent invulnerable outside Star Power, for the watchdog. */
  _invulnWallTime: number;
}

/** The states that compete for the ship's one slot. */
export type PlayerExclusiveState = 'starpower';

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
}

/** A weapon on the ship. */
export interface WeaponSlot {
  id: string;
  level: number;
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
}

type ShipFields = ShipBody &
  ShipHandling &
  ShipHeat &
  ShipShield &
  ShipHealth &
  ShipStatus &
  ShipRam &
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
}

const POINTING_UP = -Math.PI / 2;

function makeBody(): ShipBody {
  return {
    ...makeMover(),
    angle: POINTING_UP,
    prevAngle: POINTING_UP,
    hullId: '',
    hullPolygon: [20, 0, -16, 16, -16, -16],
    radius: 16,
    terrainRestitution: 0.45,
    terrainFriction: 0.05,
  };
}

function makeHandling(): ShipHandling {
  return {
    thrust: 1200,
    maxSpeed: 260,
    turnSpeed: 10,
    drag: 2.4,
    accelCurve: 2,
    dragCurve: 0.25,
    boostMult: 1.7,
    throttle: 0,
  };
}

function makeHeat(): ShipHeat {
  return { heat: 0, heatRate: 30, coolRate: 36, boosting: false, stalled: false };
}

function makeShield(): ShipShield {
  return {
    shield: 40,
    shieldMax: 40,
    shieldRegenDelay: 4,
    shieldRegenTimer: 0,
    shieldFillTime: 2.5,
    shieldHitTimer: 0,
    hitAngle: 0,
  };
}

function makeHealth(): ShipHealth {
  return {
    hp: 100,
    hpMax: 100,
    damageFlashTimer: 0,
    invulnerable: false,
    invulnTimer: 0,
    _invulnWallTime: 0,
  };
}

function makeStatus(): ShipStatus {
  return { exclusiveState: null, exclusiveStateTimer: 0, _exclusiveStateMaxTimer: 0 };
}

function makeRam(): ShipRam {
  return { ramThresholds: [1.3, 1.6, 1.9], ramSpeedBleed: 0.022, meleeMult: 1 };
}

function makeBuild(): ShipBuild {
  return {
    weapons: [],
    damageMult: 1,
    fireRateMult: 1,
    areaMult: 1,
    magnetRange: 130,
    xpGainMult: 1,
  };
}

/** An unarmed ship at the origin, ready to fly. */
export function makeShip(): ShipState {
  return {
    eid: 0,
    _base: {},
    ...makeBody(),
    ...makeHandling(),
    ...makeHeat(),
    ...makeShield(),
    ...makeHealth(),
    ...makeStatus(),
    ...makeRam(),
    ...makeBuild(),
  };
}
