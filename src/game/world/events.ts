import { CFG, SIM_DT } from '../../engine/core/config/index.ts';
import {
  approach,
  cos,
  dist,
  pointInCircle,
  randRange,
  randTo,
  sin,
  TAU,
} from '../../engine/core/math/index.ts';
import { type EventRing, ship, world } from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { Juice } from '../../engine/vfx/juice.ts';
import { grantStarPower } from '../progress/buffs.ts';
import { isInRock } from './terrain.ts';

/** 0xRRGGBB. */
export const EVENT_COLOR = 0xffd25a;

const RING = { radius: 135, chargeSeconds: 3, drainSeconds: 8, nearest: 1250, furthest: 1550 };
/** Seconds from one ring's prize until the next ring appears. */
const RING_INTERVAL = 55;
/** A ring that is left this far behind is given up, and another is placed. */
const ABANDON_DISTANCE = 3200;

/** Tries one spot, out of sight. If a rock is there, the next step tries another. */
function placeRing(): void {
  const bearing = randTo(TAU);
  const distance = randRange(RING.nearest, RING.furthest);
  const x = ship.x + cos(bearing) * distance;
  const y = ship.y + sin(bearing) * distance;
  if (!isInRock({ x, y }, RING.radius)) world.events.push({ x, y, radius: RING.radius, charge: 0 });
}

function payOut(ring: EventRing): void {
  grantStarPower(CFG.starPower.eventSeconds);
  Juice.fire('event_done');
  showEffect('starPower', ring, ring.radius, EVENT_COLOR);
  world.eventTimer = RING_INTERVAL;
}

/** Keeps a ring in the world, charges it while the ship is inside, and pays in Star Power. */
export function updateEvents(): void {
  const ring = world.events[0];
  if (!ring) {
    world.eventTimer = approach(world.eventTimer, 0, SIM_DT);
    if (world.eventTimer === 0) placeRing();
    return;
  }
  ring.charge = pointInCircle(ship, ring, ring.radius)
    ? approach(ring.charge, 1, SIM_DT / RING.chargeSeconds)
    : approach(ring.charge, 0, SIM_DT / RING.drainSeconds);
  if (ring.charge === 1) payOut(ring);
  if (ring.charge === 1 || dist(ship, ring) > ABANDON_DISTANCE) world.events.shift();
}
