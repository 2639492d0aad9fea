import { SIM_DT } from '../../engine/core/config/index.ts';
import { dist, dist2, pointInCircle } from '../../engine/core/math/index.ts';
import { swapRemove } from '../../engine/core/pools.ts';
import { Sig, type SignalContext } from '../../engine/core/signals.ts';
import { drift, game, placeAt, ship, world, type XpOrb } from '../../engine/core/state/index.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { ELITE } from '../content/affixes.ts';
import { FOES } from '../content/bosses.ts';
import { rowOf } from '../content/table.ts';
import { enemyById } from '../enemies/roster.ts';

/** Past this many orbs, a new drop takes over the furthest one and its value, so no XP is lost. */
export const MAX_ORBS = 300;

/** 0xRRGGBB. */
export const XP_COLOR = 0x5cf2e0;

/** A caught orb's first speed and its acceleration, relative to the ship. */
const PULL = { first: 60, acceleration: 1500 };

function furthestOrb(): XpOrb {
  return world.xpOrbs.reduce((a, b) => (dist2(a, ship) >= dist2(b, ship) ? a : b));
}

/** Leaves XP in the world. */
export function dropXp(x: number, y: number, value: number): void {
  if (world.xpOrbs.length < MAX_ORBS) {
    world.xpOrbs.push({ x, y, prevX: x, prevY: y, vx: 0, vy: 0, value, pull: 0 });
    return;
  }
  const orb = furthestOrb();
  placeAt(orb, x, y);
  orb.value += value;
}

/** The listener that makes a killed enemy drop its XP. */
export function dropXpOfKill({ uid1 }: SignalContext): void {
  const { x, y, kind, affix } = enemyById(uid1)!;
  dropXp(x, y, rowOf(FOES, kind).xp * (affix ? ELITE.xp : 1));
}

/** Draws in the orbs that the magnet has reached, and banks those that arrive. */
export function collectXp(): void {
  for (let i = world.xpOrbs.length - 1; i >= 0; i--) {
    const orb = world.xpOrbs[i]!;
    if (orb.pull === 0 && !pointInCircle(orb, ship, ship.magnetRange)) continue;
    orb.pull = Math.max(PULL.first, orb.pull + PULL.acceleration * SIM_DT);
    const distance = dist(orb, ship);
    if (distance > ship.radius + orb.pull * SIM_DT) {
      orb.vx = ship.vx / 2 + ((ship.x - orb.x) / distance) * orb.pull;
      orb.vy = ship.vy / 2 + ((ship.y - orb.y) / distance) * orb.pull;
      drift(orb, SIM_DT);
      continue;
    }
    game.xp += orb.value * ship.xpGainMult;
    showEffect('xpCollected', orb, orb.value, XP_COLOR);
    swapRemove(world.xpOrbs, i);
    Sig.fire('xp_collected', 0, 0, orb.value);
  }
}
