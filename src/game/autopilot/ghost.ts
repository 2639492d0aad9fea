// A rough copy of the ship's flight, with which a pilot imagines where an order would take it.

import { CFG, cos, hasExclusiveState, ship, sin } from '../../engine/index.ts';
import { loadout } from '../state.ts';
import type { Order } from './memory.ts';

/** The ship as the pilot imagines it. */
export class Ghost {
  // V8 lays a field out by its first value, so each starts as a fraction.
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  noseX = 0.5;
  noseY = 0.5;
  heat = 0.5;
  isBoosting = false;
  /** A Gyroscope gives super handling in a boost, and only then. */
  hasGyroscope = false;

  /** Becomes the ship as it is now. */
  mirror(): void {
    this.x = ship.x;
    this.y = ship.y;
    this.vx = ship.vx;
    this.vy = ship.vy;
    this.noseX = cos(ship.angle);
    this.noseY = sin(ship.angle);
    this.heat = ship.heat;
    this.isBoosting = ship.boosting;
    this.hasGyroscope = loadout().artifacts.some(({ id }) => id === 'gyroscope');
  }

  copy(other: Ghost): void {
    this.x = other.x;
    this.y = other.y;
    this.vx = other.vx;
    this.vy = other.vy;
    this.noseX = other.noseX;
    this.noseY = other.noseY;
    this.heat = other.heat;
    this.isBoosting = other.isBoosting;
    this.hasGyroscope = other.hasGyroscope;
  }

  /** The heat that it would have after boosting for `seconds` more. */
  heatAfter(seconds: number): number {
    if (hasExclusiveState(ship, 'starpower')) return 0;
    return this.heat + (this.isBoosting ? 0 : ship.boostCost) + ship.heatRate * seconds;
  }

  /** Carries out an order for `seconds`, which should be a small part of one. */
  fly({ x, y, boost }: Order, seconds: number): void {
    this.heat = boost ? this.heatAfter(seconds) : Math.max(0, this.heat - ship.coolRate * seconds);
    this.isBoosting = boost;
    const stick = Math.sqrt(x * x + y * y);
    const snaps = this.hasGyroscope ? boost : ship.superHandling > 0;
    if (snaps && stick > 0 && !ship.stalled) this.#snap(x / stick, y / stick);
    const { vx, vy } = this;
    if (stick > 0 && !ship.stalled) {
      const alignment = this.#turn(x / stick, y / stick, seconds);
      this.#burn(boost ? 1 : Math.min(1, stick), alignment, seconds);
    } else {
      this.vx /= 1 + ship.drag * seconds;
      this.vy /= 1 + ship.drag * seconds;
    }
    this.x += ((vx + this.vx) * seconds) / 2;
    this.y += ((vy + this.vy) * seconds) / 2;
  }

  /** With super handling, the nose and all the speed turn at once. */
  #snap(x: number, y: number): void {
    const speed = Math.sqrt(this.vx * this.vx + this.vy * this.vy);
    this.noseX = x;
    this.noseY = y;
    this.vx = x * speed;
    this.vy = y * speed;
  }

  /** Returns how well the nose then lies on the course: 1 for exactly. */
  #turn(x: number, y: number, seconds: number): number {
    const { noseX, noseY } = this;
    const most = ship.turnSpeed * seconds;
    // The cosine of the most that it can turn, roughly.
    const along = Math.max(-1, 1 - most * most * (0.5 - Math.min(0.3, 0.035 * most * most)));
    if (ship.fixedAngle !== null || noseX * x + noseY * y >= along) {
      this.noseX = x;
      this.noseY = y;
      return 1;
    }
    const across = Math.sqrt(1 - along * along) * (noseX * y - noseY * x < 0 ? -1 : 1);
    this.noseX = noseX * along - noseY * across;
    this.noseY = noseY * along + noseX * across;
    return this.noseX * x + this.noseY * y;
  }

  #burn(throttle: number, alignment: number, seconds: number): void {
    const { noseX, noseY } = this;
    const boost = ship.boostMult + (CFG.heat.boostBonus * this.heat) / CFG.heat.max;
    const power = (this.isBoosting ? boost : 1) * (ship.electricHitTimer > 0 ? 0.65 : 1);
    const top = Math.max(1, ship.maxSpeed * power * throttle);
    let forward = this.vx * noseX + this.vy * noseY;
    const sideways = (this.vy * noseX - this.vx * noseY) / (1 + 1.2 * ship.grip * seconds);
    if (forward > top || alignment <= 0) {
      forward /= 1 + ship.drag * seconds;
      if (alignment > 0) forward = Math.max(top, forward);
    } else {
      const pace = Math.max(0, forward) / top;
      const gain = ship.thrust * power * alignment * (1 - pace * pace) * seconds;
      forward = Math.min(top, forward + 0.9 * gain);
    }
    this.vx = forward * noseX - sideways * noseY;
    this.vy = forward * noseY + sideways * noseX;
  }
}
