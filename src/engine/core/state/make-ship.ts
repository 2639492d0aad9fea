import { makeMover } from './mover.ts';
import type {
  ShipBody,
  ShipBuild,
  ShipFeel,
  ShipHandling,
  ShipHealth,
  ShipHeat,
  ShipLoop,
  ShipRam,
  ShipShield,
  ShipState,
  ShipStatus,
  ShipWarp,
} from './ship.ts';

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
    fixedAngle: null,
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
    grip: 4.5,
    movementBleed: 0,
    superHandling: 0,
    electricHitTimer: 0,
  };
}

function makeFeel(): ShipFeel {
  return {
    prevSpeed: 0,
    stopShake: 0,
    heatShake: 0,
    stopSpring: 0,
    stopSpringRate: 0,
    spawnIntroTimer: 0,
    weaponFireGlowTimer: 0,
  };
}

function makeHeat(): ShipHeat {
  return { heat: 0, heatRate: 30, coolRate: 36, boostCost: 0, boosting: false, stalled: false };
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
    shieldHits: [],
    shieldRegenProgress: 1,
    shieldFillTimer: 0,
    shieldBrokenTimer: 0,
  };
}

function makeHealth(): ShipHealth {
  return {
    hp: 100,
    hpMax: 100,
    hpRegen: 0,
    deathDefiance: 0,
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
  return {
    ramThresholds: [1.3, 1.6, 1.9],
    ramSpeedBleed: 0.022,
    meleeMult: 1,
    pushRatio: 1,
    ramChain: 5,
    enemySolidity: 0.25,
    contactSpeedBleed: 0.2,
    contactCooldown: 0.5,
    contactTimer: 0,
    contactDecel: 300,
  };
}

function makeLoop(): ShipLoop {
  return { wakeSeconds: 6, loopPower: 1, loopReach: 1, loopVent: 4 };
}

function makeBuild(): ShipBuild {
  return {
    weapons: [],
    damageMult: 1,
    fireRateMult: 1,
    areaMult: 1,
    magnetRange: 130,
    xpGainMult: 1,
    critChance: 0,
    lifeSteal: 0,
    lifeStealPool: 0,
    luck: 1,
    luckMult: 1,
    currencyBonus: 0,
    objectiveSpeed: 1,
  };
}

function makeWarp(): ShipWarp {
  return { warpPuddleGroup: '', warpBuff: 0, warpTween: 0 };
}

/** An unarmed ship at the origin, ready to fly. */
export function makeShip(): ShipState {
  return {
    eid: 0,
    _base: {},
    _isModified: false,
    ...makeBody(),
    ...makeHandling(),
    ...makeFeel(),
    ...makeHeat(),
    ...makeShield(),
    ...makeHealth(),
    ...makeStatus(),
    ...makeRam(),
    ...makeLoop(),
    ...makeWarp(),
    ...makeBuild(),
  };
}
