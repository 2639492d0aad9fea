import { CFG } from '../core/config/index.ts';
import { clamp, countDown, magnitude, smoothstepRange } from '../core/math/index.ts';
import type { Mover, ShipFeel, ShipHeat } from '../core/state/index.ts';

/** The hull is a damped spring, which each unit of speed lost kicks by `kick`. */
const SPRING = { stiffness: 260, damping: 13, kick: 0.011, limit: 0.25 };
/** Losing this much speed in one step is a jolt, and this much the hardest one. */
const JOLT = { least: 40, most: 300, fadeSeconds: 0.3 };
/** The share of full heat from which the hull trembles. */
const TREMBLE_FROM = 0.55;

/** Works out what the hull shows of this step's braking and heat. */
export function updateFeel(ship: ShipFeel & ShipHeat & Mover, dt: number): void {
  const speed = magnitude(ship.vx, ship.vy);
  const lost = ship.prevSpeed - speed;
  ship.prevSpeed = speed;
  ship.stopSpringRate +=
    lost * SPRING.kick -
    (SPRING.stiffness * ship.stopSpring + SPRING.damping * ship.stopSpringRate) * dt;
  ship.stopSpring = clamp(ship.stopSpring + ship.stopSpringRate * dt, -SPRING.limit, SPRING.limit);
  ship.stopShake = Math.max(
    countDown(ship.stopShake, dt / JOLT.fadeSeconds),
    smoothstepRange(JOLT.least, JOLT.most, lost),
  );
  ship.heatShake = smoothstepRange(TREMBLE_FROM, 1, ship.heat / CFG.heat.max);
  ship.spawnIntroTimer = countDown(ship.spawnIntroTimer, dt);
  ship.weaponFireGlowTimer = countDown(ship.weaponFireGlowTimer, dt);
}
