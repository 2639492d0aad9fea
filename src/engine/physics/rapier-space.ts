import type { Collider, ColliderDesc, RigidBody, World } from '@dimforge/rapier2d-compat';
import { cos, magnitude, type Point, sin, TAU } from '../core/math/index.ts';
import { validate } from '../core/misuse.ts';
import type { Mover, ShipBody } from '../core/state/index.ts';

/** The Rapier module, once loaded. */
export type Rapier = typeof import('@dimforge/rapier2d-compat');

/** Something fixed. */
export interface Solid extends Point {
  radius: number;
}

/** Something that tumbles. `spin` is in radians a second. */
export interface Tumbler extends Mover, Solid {
  angle: number;
  spin: number;
}

/** A convex outline as x, y pairs, for a radius of 1. Where it is absent, the shape is a circle. */
export type Outline = readonly number[] | undefined;

/** How a loose body answers a shove: its density beside the hull's, and the speed it loses a second. */
export interface Heft {
  density: number;
  damping: number;
}

/** Where our objects are in a Rapier world, by its handles. */
interface Handles {
  hull: number | undefined;
  fixed: Map<Point, number>;
  loose: Map<Tumbler, number>;
  origin: Point;
  wall: Point[];
}

/** A world as a snapshot holds it. */
export type SavedSpace = Handles & { bytes: Uint8Array };

/** World units in Rapier's "metre". It scales its tolerances, and its cap of 400 m/s, by this. */
const LENGTH_UNIT = 50;
/** Rapier works in 32-bit floats, so its origin is moved to the ship before they grow coarse. */
const MAX_DISTANCE_FROM_ORIGIN = 4096;
/** A wall is a ring of slabs, thick enough that nothing is ever pushed out on the far side. */
const WALL = { slabs: 64, halfThickness: 60 };

/** `World.step`, less its search of every collider for ones that soft bodies have made: we have none. */
function stepPipeline(world: World): void {
  world.physicsPipeline.step(
    world.gravity,
    world.integrationParameters,
    world.islands,
    world.broadPhase,
    world.narrowPhase,
    world.bodies,
    world.colliders,
    world.softBodies,
    world.impulseJoints,
    world.multibodyJoints,
    world.ccdSolver,
  );
}

/** Whether x, y pairs enclose an area. Rapier panics on those that do not. */
function hasArea(points: Float32Array): boolean {
  if (points.length % 2 !== 0 || !points.every(Number.isFinite)) return false;
  const fromFirst = (at: number): number => points[at]! - points[at % 2]!;
  for (let i = 2; i + 3 < points.length; i += 2)
    if (fromFirst(i) * fromFirst(i + 3) !== fromFirst(i + 1) * fromFirst(i + 2)) return true;
  return false;
}

/** Rapier silently stops a body for good once any of its numbers is not finite. */
function validateFinite({ x, y, vx, vy, angle }: ShipBody | Tumbler, more: number): void {
  validate(
    Number.isFinite(x + y + vx + vy + angle + more),
    'Physics was given a place, a speed or a time that is not a finite number.',
  );
}

function shapeOf(rapier: Rapier, outline: Outline, scale: number): ColliderDesc {
  if (!outline) {
    validate(scale > 0 && scale < Infinity, 'A solid needs a radius above zero.');
    return rapier.ColliderDesc.ball(scale);
  }
  const points = Float32Array.from(outline, (n) => n * scale);
  validate(hasArea(points), 'An outline needs three points that enclose an area, and a size.');
  return rapier.ColliderDesc.convexHull(points)!;
}

const handlesOf = <Thing>(things: Map<Thing, { handle: number }>): Map<Thing, number> =>
  new Map([...things].map(([thing, { handle }]) => [thing, handle]));

/**
 * One Rapier world. For the ship, state stays the authority: it is written in and read back each step.
 * Loose bodies are Rapier's to move, and are only read back.
 */
export class RapierSpace {
  readonly #rapier: Rapier;
  readonly #world: World;
  readonly #hull: RigidBody | undefined;
  /** Keyed by our own objects: a stale Rapier handle would find some other collider or body. */
  readonly #fixed = new Map<Point, Collider>();
  readonly #loose = new Map<Tumbler, RigidBody>();
  readonly #origin: Point = { x: 0, y: 0 };
  #wall: Point[] = [];

  private constructor(rapier: Rapier, world: World, hull?: RigidBody) {
    this.#rapier = rapier;
    this.#world = world;
    this.#hull = hull;
  }

  /** A world with nothing in it but the ship's hull, if there is a ship. */
  static around(rapier: Rapier, ship?: ShipBody): RapierSpace {
    // First, so that a refused outline leaves no world to free.
    const shape = ship && shapeOf(rapier, ship.hullPolygon, 1);
    const world = new rapier.World({ x: 0, y: 0 });
    world.lengthUnit = LENGTH_UNIT;
    if (!shape) return new RapierSpace(rapier, world);
    const hull = world.createRigidBody(
      rapier.RigidBodyDesc.dynamic().lockRotations().setCcdEnabled(true).setCanSleep(false),
    );
    // With the lower value winning and rocks at 1, the hull alone decides how it bounces.
    const lower = rapier.CoefficientCombineRule.Min;
    shape
      .setRestitution(ship.terrainRestitution)
      .setRestitutionCombineRule(lower)
      .setFriction(ship.terrainFriction)
      .setFrictionCombineRule(lower);
    world.createCollider(shape, hull);
    return new RapierSpace(rapier, world, hull);
  }

  /** The very world that `save` kept, down to its contacts. */
  static restore(
    rapier: Rapier,
    { bytes, hull, fixed, loose, origin, wall }: SavedSpace,
  ): RapierSpace {
    const world = rapier.World.restoreSnapshot(bytes);
    const space = new RapierSpace(
      rapier,
      world,
      hull === undefined ? hull : world.getRigidBody(hull),
    );
    for (const [thing, handle] of fixed) space.#fixed.set(thing, world.getCollider(handle));
    for (const [body, handle] of loose) space.#loose.set(body, world.getRigidBody(handle));
    Object.assign(space.#origin, origin);
    space.#wall = wall;
    return space;
  }

  save(): SavedSpace {
    return { ...this.handles(), bytes: this.#world.takeSnapshot() };
  }

  /** A handle tells when its body was made, so these differ between two worlds that only look alike. */
  handles(): Handles {
    return {
      hull: this.#hull?.handle,
      fixed: handlesOf(this.#fixed),
      loose: handlesOf(this.#loose),
      origin: this.#origin,
      wall: this.#wall,
    };
  }

  /** How many colliders Rapier holds, the hull's included. */
  get size(): number {
    return this.#world.colliders.len();
  }

  addRock(rock: Solid, outline: Outline): void {
    validate(
      Number.isFinite(rock.x + rock.y),
      'Physics was given a place that is not a finite number.',
    );
    this.#addFixed(rock, shapeOf(this.#rapier, outline, rock.radius));
  }

  addLoose(body: Tumbler, outline: Outline, { density, damping }: Heft): void {
    validateFinite(body, body.spin);
    const shape = shapeOf(this.#rapier, outline, body.radius)
      .setDensity(density)
      .setRestitution(0.6);
    this.remove(body);
    const { x, y } = this.#toLocal(body);
    const rigid = this.#world.createRigidBody(
      this.#rapier.RigidBodyDesc.dynamic()
        .setTranslation(x, y)
        .setRotation(body.angle)
        .setLinvel(body.vx, body.vy)
        .setAngvel(body.spin)
        .setLinearDamping(damping)
        .setAngularDamping(damping)
        .setSleeping(body.vx === 0 && body.vy === 0),
    );
    this.#world.createCollider(shape, rigid);
    this.#loose.set(body, rigid);
  }

  remove(thing: Point): void {
    const collider = this.#fixed.get(thing);
    if (collider) this.#world.removeCollider(collider, false);
    const rigid = this.#loose.get(thing as Tumbler);
    if (rigid) this.#world.removeRigidBody(rigid);
    this.#fixed.delete(thing);
    this.#loose.delete(thing as Tumbler);
  }

  setWall(ring: (Point & { radius: number }) | null): void {
    for (const slab of this.#wall) this.remove(slab);
    this.#wall = [];
    if (!ring) return;
    const reach = ring.radius + WALL.halfThickness;
    for (let i = 0; i < WALL.slabs; i++) {
      const bearing = (TAU * i) / WALL.slabs;
      const slab = { x: ring.x + cos(bearing) * reach, y: ring.y + sin(bearing) * reach };
      const shape = this.#rapier.ColliderDesc.cuboid(
        WALL.halfThickness,
        (TAU * reach) / WALL.slabs,
      );
      this.#addFixed(slab, shape.setRotation(bearing));
      this.#wall.push(slab);
    }
  }

  /** Takes one step. Returns the size of the change in the ship's velocity. */
  step(ship: ShipBody, dt: number): number {
    const hull = this.#hull;
    validateFinite(ship, dt);
    this.#keepOriginNear(hull ? ship : (this.#loose.keys().next().value ?? this.#origin));
    hull?.setTranslation(this.#toLocal(ship), true);
    hull?.setRotation(ship.angle, true);
    hull?.setLinvel({ x: ship.vx, y: ship.vy }, true);
    this.#world.timestep = dt;
    stepPipeline(this.#world);

    const { vx, vy } = ship;
    if (hull) this.#readBack(hull, ship);
    this.#loose.forEach(this.#readLoose);
    return magnitude(ship.vx - vx, ship.vy - vy);
  }

  setVelocity(body: Tumbler, vx: number, vy: number): void {
    const rigid = this.#loose.get(body);
    validate(rigid !== undefined, 'Physics.setVelocity takes a body from Physics.addLoose.');
    validateFinite(body, vx + vy);
    rigid!.setLinvel({ x: (body.vx = vx), y: (body.vy = vy) }, true);
  }

  raycast(from: Point, to: Point): number {
    const { Ray, QueryFilterFlags } = this.#rapier;
    const ray = new Ray(this.#toLocal(from), { x: to.x - from.x, y: to.y - from.y });
    return (
      this.#world.castRay(ray, 1, true, QueryFilterFlags.EXCLUDE_DYNAMIC)?.timeOfImpact ?? Infinity
    );
  }

  free(): void {
    try {
      this.#world.free();
    } catch {
      // A panic leaves its world borrowed for ever. That memory is lost, but a new world works.
    }
  }

  #readBack(rigid: RigidBody, into: ShipBody | Tumbler): void {
    const position = rigid.translation();
    const velocity = rigid.linvel();
    into.prevX = into.x;
    into.prevY = into.y;
    into.x = position.x + this.#origin.x;
    into.y = position.y + this.#origin.y;
    into.vx = velocity.x;
    into.vy = velocity.y;
  }

  readonly #readLoose = (rigid: RigidBody, body: Tumbler): void => {
    const isDrawnStill = body.prevX === body.x && body.prevY === body.y;
    if (isDrawnStill && rigid.isSleeping()) return;
    this.#readBack(rigid, body);
    body.angle = rigid.rotation();
    body.spin = rigid.angvel();
  };

  #addFixed(thing: Point, shape: ColliderDesc): void {
    this.remove(thing);
    const { x, y } = this.#toLocal(thing);
    shape.setTranslation(x, y).setRestitution(1).setFriction(1);
    this.#fixed.set(thing, this.#world.createCollider(shape));
  }

  #toLocal({ x, y }: Point): Point {
    return { x: x - this.#origin.x, y: y - this.#origin.y };
  }

  #keepOriginNear(centre: Point): void {
    const origin = this.#origin;
    if (magnitude(centre.x - origin.x, centre.y - origin.y) < MAX_DISTANCE_FROM_ORIGIN) return;
    origin.x = Math.round(centre.x);
    origin.y = Math.round(centre.y);
    for (const [thing, collider] of this.#fixed) collider.setTranslation(this.#toLocal(thing));
    for (const [body, rigid] of this.#loose) rigid.setTranslation(this.#toLocal(body), false);
  }
}
