import type { Collider, ColliderDesc, RigidBody, World } from '@dimforge/rapier2d-compat';
import { magnitude, type Point } from '../core/math/index.ts';
import type { Rock, ShipBody } from '../core/state/index.ts';

/** The Rapier module, once loaded. */
export type Rapier = typeof import('@dimforge/rapier2d-compat');

/** World units in Rapier's "metre". It scales its tolerances, and its cap of 400 m/s, by this. */
const LENGTH_UNIT = 50;
/** Rapier works in 32-bit floats, so its origin is moved to the ship before they grow coarse. */
const MAX_DISTANCE_FROM_ORIGIN = 4096;

/** One Rapier world. State stays the authority: the ship is written in and read back each step. */
export class RapierSpace {
  readonly #rapier: Rapier;
  readonly #world: World;
  readonly #hull: RigidBody;
  /** Keyed by our own objects: a stale Rapier handle would find some other collider. */
  readonly #rocks = new Map<Rock, Collider>();
  readonly #origin: Point = { x: 0, y: 0 };

  constructor(rapier: Rapier, ship: ShipBody) {
    this.#rapier = rapier;
    this.#world = new rapier.World({ x: 0, y: 0 });
    this.#world.lengthUnit = LENGTH_UNIT;
    this.#hull = this.#world.createRigidBody(
      rapier.RigidBodyDesc.dynamic().lockRotations().setCcdEnabled(true).setCanSleep(false),
    );
    // With the lower value winning and rocks at 1, the hull alone decides how it bounces.
    const lower = rapier.CoefficientCombineRule.Min;
    const shape = this.#polygon(ship.hullPolygon, 1)
      .setRestitution(ship.terrainRestitution)
      .setRestitutionCombineRule(lower)
      .setFriction(ship.terrainFriction)
      .setFrictionCombineRule(lower);
    this.#world.createCollider(shape, this.#hull);
  }

  addRock(rock: Rock, outline: readonly number[]): void {
    this.removeRock(rock);
    const { x, y } = this.#toLocal(rock);
    const shape = this.#polygon(outline, rock.radius)
      .setTranslation(x, y)
      .setRestitution(1)
      .setFriction(1);
    this.#rocks.set(rock, this.#world.createCollider(shape));
  }

  removeRock(rock: Rock): void {
    const collider = this.#rocks.get(rock);
    if (collider) this.#world.removeCollider(collider, false);
    this.#rocks.delete(rock);
  }

  /** Returns the size of the change in the ship's velocity. */
  moveShip(ship: ShipBody, dt: number): number {
    this.#keepOriginNear(ship);
    this.#hull.setTranslation(this.#toLocal(ship), true);
    this.#hull.setRotation(ship.angle, true);
    this.#hull.setLinvel({ x: ship.vx, y: ship.vy }, true);
    this.#world.timestep = dt;
    this.#world.step();

    const position = this.#hull.translation();
    const velocity = this.#hull.linvel();
    const impact = magnitude(velocity.x - ship.vx, velocity.y - ship.vy);
    ship.prevX = ship.x;
    ship.prevY = ship.y;
    ship.x = position.x + this.#origin.x;
    ship.y = position.y + this.#origin.y;
    ship.vx = velocity.x;
    ship.vy = velocity.y;
    return impact;
  }

  free(): void {
    this.#world.free();
  }

  #polygon(outline: readonly number[], scale: number): ColliderDesc {
    const shape = this.#rapier.ColliderDesc.convexHull(
      Float32Array.from(outline, (n) => n * scale),
    );
    if (!shape)
      throw new Error(`An outline needs three points that enclose an area: ${outline.join()}`);
    return shape;
  }

  #toLocal({ x, y }: Point): Point {
    return { x: x - this.#origin.x, y: y - this.#origin.y };
  }

  #keepOriginNear(ship: Point): void {
    const origin = this.#origin;
    if (magnitude(ship.x - origin.x, ship.y - origin.y) < MAX_DISTANCE_FROM_ORIGIN) return;
    origin.x = Math.round(ship.x);
    origin.y = Math.round(ship.y);
    for (const [rock, collider] of this.#rocks) collider.setTranslation(this.#toLocal(rock));
  }
}
