import { easeOutCubic, magnitude, type Portal, TAU } from '../../engine/index.ts';
import { PORTAL } from '../../game/run/portal.ts';
import { voyage } from '../../game/state.ts';
import { MEDALLION_RADIUS } from '../art/markers.ts';
import { halo, light, lightning, makeSpot, noise, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { emit, field, figure, type Look, meter, satellite, shade } from './look.ts';

const STONES = 8;
const OPENING_SECONDS = 1.1;
const THROAT_RINGS = 5;
/** The whirlpool's layers, from the outside in: each is deeper, hotter and faster. */
const WHIRL = [
  { color: 0x6a38f0, reach: 2.7, spin: 0.22, gain: 0.4 },
  { color: 0xd048f0, reach: 1.2, spin: 0.6, gain: 0.85 },
  { color: 0x2c78ff, reach: 0.8, spin: 1.2, gain: 0.9 },
  { color: 0x7ff0ff, reach: 0.4, spin: 2.3, gain: 1.1 },
];

/** The sector's time at which each portal first came into view. */
const firstSeen = new WeakMap<Portal, number>();
const part = makeSpot();

/** The deeper a layer lies, the further it leans toward the viewer, which makes a tunnel of it. */
function sink(at: Spot, depth: number): Spot {
  const lean = (0.3 * depth * at.size) / (260 + magnitude(at.x, at.y));
  part.x = at.x * (1 - lean);
  part.y = at.y * (1 - lean);
  return part;
}

function drawThroat(easel: Easel, at: Spot, charge: number): void {
  const { world, time } = easel.frame;
  shade(easel, at, 3.4 * at.size);
  figure(easel, 'medallion', at, at.size / MEDALLION_RADIUS).tint(0);
  for (const { color, reach, spin, gain } of WHIRL) {
    sink(at, Math.max(0, 1.3 - reach)).color = color;
    field(easel, 'vortex', part, reach * at.size, gain * (1 + 0.4 * charge)).turned(
      spin * (time + 2 * charge),
    );
  }
  for (let i = 0; i < THROAT_RINGS; i++) {
    const depth = (0.3 * time + i / THROAT_RINGS) % 1;
    const { x, y } = sink(at, depth);
    world
      .ring(x, y, at.size * (1 - depth) ** 1.7, 1.2)
      .tint(at.color, 0.45 * Math.sin(Math.PI * depth));
  }
  sink(at, 1).color = 0xcfeaff;
  halo(easel, part, at.size * (0.3 + charge), 1.2);
  light(easel, 'flare', part, at.size * (1.2 + 2 * charge))
    .turned(0.1 * time)
    .tint(part.color, 1.4);
}

function drawRim(easel: Easel, at: Spot, open: number, charge: number): void {
  const { world, time } = easel.frame;
  world.ring(at.x, at.y, at.size, 2.5, 1, 0.22 * at.size).tint(0x9fd8ff, 1.3);
  field(easel, 'runes', at, 1.8 * at.size, 0.6 + 0.6 * charge).turned(-0.08 * time);
  if (charge > 0) meter(easel, at, at.size - 9, charge, 8);
  for (let i = 0; i < STONES; i++) {
    const angle = 0.12 * time + (TAU * i) / STONES - 1.5 * (1 - open);
    const distance =
      PORTAL.radius * (2 - open) + 15 + (1 - charge) * (5 + 3 * Math.sin(1.7 * time + 2.4 * i));
    satellite(easel, 'portalStone', at, distance, angle, open).tint(0xffffff, 1.1);
    const seed = noise(Math.floor(7 * time), i);
    if (seed > 0.16 + 0.8 * charge) continue;
    part.x = at.x + Math.cos(angle) * (distance - 14);
    part.y = at.y + Math.sin(angle) * (distance - 14);
    part.vx = -Math.cos(angle - 0.4) * 0.7 * at.size;
    part.vy = -Math.sin(angle - 0.4) * 0.7 * at.size;
    lightning(easel, part, seed, 4, at.color, 1.1);
  }
}

/** A whirlpool in a ring of floating stones, which opens as it comes into view and drinks the dust. */
export const PORTAL_LOOK: Look<Portal> = {
  color: PORTAL.color,
  radius: PORTAL.radius,
  overhang: 2 * PORTAL.radius,
  draw(easel, at, portal) {
    if (!firstSeen.has(portal)) firstSeen.set(portal, voyage().sectorTime);
    const open = easeOutCubic(
      Math.min(1, 0.05 + (voyage().sectorTime - firstSeen.get(portal)!) / OPENING_SECONDS),
    );
    const { charge } = portal;
    at.size *= open;
    drawThroat(easel, at, charge);
    drawRim(easel, at, open, charge);
    emit(easel, 'infall', at, 900 + 3000 * charge)
      .scatter(2.8 * at.size)
      .speed(-220);
    easel.frame.forces
      .add(at.x, at.y, 4 * PORTAL.radius)
      .hollow(0.35)
      .swirl(430)
      .outward(-170 - 900 * charge);
  },
};
