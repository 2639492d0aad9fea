// The engine flies the ship. These rules add a flock that flees it, and a fold to drive it into.

import {
  along,
  dist,
  drift,
  game,
  Juice,
  magnitude,
  makeMover,
  Modifiers,
  type Mover,
  Particles,
  type Point,
  randTo,
  type Rules,
  ship,
  Sig,
  SIM_DT,
  SpatialGrid,
  swapRemove,
  TAU,
} from 'starwake/engine';

declare module 'starwake/engine' {
  interface Signals {
    /** One of the flock is in the fold. `num1` and `num2` are its place. */
    folded: true;
  }
}

export const PASTURE = { x: 0, y: 0, radius: 560 };
export const SECONDS = 60;
export const FLOCK_SIZE = 300;
/** The fold moves on, and the ship gets a burst of speed, once it holds this many. */
export const FOLD_SIZE = 30;
export const FEAR_RADIUS = 150;
/** How far one of the flock looks for its neighbours. */
const SIGHT = 48;

export const flock: Mover[] = [];
export const fold = { x: 0, y: 0, radius: 80 };
const grid = new SpatialGrid<Mover>(SIGHT);

/** How many have been driven home. */
export const score = (): number => FLOCK_SIZE - flock.length;

/** Speeds a mover away from a point; a negative strength draws it in. */
function repel(mover: Mover, from: Point, strength: number): void {
  const distance = dist(mover, from) || 1;
  mover.vx += ((mover.x - from.x) / distance) * strength * SIM_DT;
  mover.vy += ((mover.y - from.y) / distance) * strength * SIM_DT;
}

function keepToPasture(mover: Mover): void {
  repel(mover, PASTURE, -12 * Math.max(0, dist(mover, PASTURE) - PASTURE.radius));
}

/** One step of flocking: keep apart, draw together, match speeds, and flee the ship. */
function graze(one: Mover): void {
  const near = grid.query(one.x, one.y, SIGHT);
  for (const other of near) {
    repel(one, other, dist(one, other) < 18 ? 260 : -50 / near.length);
    one.vx += ((other.vx - one.vx) * 3 * SIM_DT) / near.length;
    one.vy += ((other.vy - one.vy) * 3 * SIM_DT) / near.length;
  }
  repel(one, ship, 9 * Math.max(0, FEAR_RADIUS - dist(one, ship)));
  // Left alone they shun the fold, so only those that are driven get in.
  repel(one, fold, 4 * Math.max(0, fold.radius + 55 - dist(one, fold)));
  keepToPasture(one);
  // Each settles toward a stroll of 55 units a second.
  const ease = 1 + 1.5 * SIM_DT * (55 / (magnitude(one.vx, one.vy) + 1) - 1);
  one.vx *= ease;
  one.vy *= ease;
  drift(one, SIM_DT);
}

function moveFoldWhenFull(): void {
  if (score() % FOLD_SIZE > 0) return;
  Juice.fire('event_done');
  Particles.burst(fold, 1500, { color: 0xffd25e, life: 1, speed: 420 });
  Modifiers.add({ target: ship.eid, stat: 'maxSpeed', mode: 'percent', value: 0.4, duration: 5 });
  Object.assign(fold, along(PASTURE, randTo(TAU), 330));
}

export const SHEPHERD: Rules = {
  start() {
    // A stat takes modifiers only once it is in `_base`.
    ship._base.maxSpeed = ship.maxSpeed;
    Object.assign(fold, { x: 330, y: 0 });
    flock.length = 0;
    while (flock.length < FLOCK_SIZE) {
      const { x, y } = along(PASTURE, randTo(TAU), 60 + randTo(170));
      flock.push(makeMover(x, y));
    }
    Sig.on('folded', ({ num1: x, num2: y }) => {
      Juice.fire('enemy_kill_tiny');
      Particles.burst({ x, y }, 60, { color: 0x7dffc8, life: 0.6, speed: 160 });
    });
    Sig.on('folded', moveFoldWhenFull);
  },

  step() {
    keepToPasture(ship);
    grid.clear();
    for (const one of flock) grid.insertPoint(one, one.x, one.y);
    flock.forEach(graze);
    for (let i = flock.length - 1; i >= 0; i--) {
      const one = flock[i]!;
      if (dist(one, fold) > fold.radius) continue;
      swapRemove(flock, i);
      Sig.fire('folded', 0, 0, one.x, one.y);
    }
    if (flock.length === 0) game.phase = 'won';
    else if (game.time >= SECONDS) game.phase = 'dead';
  },
};
