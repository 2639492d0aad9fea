import { CFG } from '../core/config/index.ts';
import { approach, smoothstep } from '../core/math/index.ts';
import { Modifiers } from '../core/modifiers.ts';
import type { ShipState } from '../core/state/index.ts';

const OVERRIDDEN = ['thrust', 'maxSpeed', 'heatRate', 'boostCost'] as const;

/**
 * Rebuilds the ship's stats from its modifiers, and layers a warp puddle's override on the result, so
 * that the override never erases a modifier and leaves nothing behind.
 */
export function recalcUnderWarp(ship: ShipState, dt: number): void {
  const isInside = ship.warpPuddleGroup !== '';
  if (isInside || ship.warpTween > 0) {
    for (const stat of OVERRIDDEN) ship._base[stat] ??= ship[stat];
    Modifiers.markDirty(ship.eid);
  }
  Modifiers.recalc(ship);

  const { inSeconds, outSeconds, speedShare } = CFG.warp;
  ship.warpTween = approach(
    ship.warpTween,
    Number(isInside),
    dt / (isInside ? inSeconds : outSeconds),
  );
  const blend = smoothstep(ship.warpTween);
  ship.thrust *= 1 + ship.warpBuff * blend;
  ship.maxSpeed *= 1 + ship.warpBuff * speedShare * blend;
  ship.heatRate *= 1 - blend;
  ship.boostCost *= 1 - blend;
}
