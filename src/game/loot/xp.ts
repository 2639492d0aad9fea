import {
  game,
  type Orb,
  placeAt,
  ship,
  showEffect,
  Sig,
  type SignalContext,
  swapRemove,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { ELITE, enemyById } from '../horde/index.ts';
import { drawIn } from './magnet.ts';

/** Past this many orbs, a new drop takes over the furthest one and its value, so no XP is lost. */
export const MAX_ORBS = 300;

/** 0xRRGGBB. */
export const XP_COLOR = 0x5cf2e0;

function furthestOrb(): Orb {
  let furthest = world.xpOrbs[0]!;
  let most = 0;
  for (let i = 0; i < world.xpOrbs.length; i++) {
    const orb = world.xpOrbs[i]!;
    const squared = (orb.x - ship.x) * (orb.x - ship.x) + (orb.y - ship.y) * (orb.y - ship.y);
    if (squared <= most) continue;
    furthest = orb;
    most = squared;
  }
  return furthest;
}

/** Adds to the run's XP, with the ship's and the run's bonuses. */
export function earnXp(amount: number): void {
  game.xp += amount * ship.xpGainMult * game.bonuses.xp;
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
  dropXp(x, y, rowOf(catalog.foes, kind).xp * (affix ? ELITE.xp : 1));
}

/** Draws in the orbs that the magnet has reached, and banks those that arrive. */
export function collectXp(): void {
  for (let i = world.xpOrbs.length - 1; i >= 0; i--) {
    const orb = world.xpOrbs[i]!;
    if (!drawIn(orb)) continue;
    earnXp(orb.value);
    showEffect('xpCollected', orb, orb.value, XP_COLOR);
    swapRemove(world.xpOrbs, i);
    Sig.fire('xp_collected', 0, 0, orb.value);
  }
}
