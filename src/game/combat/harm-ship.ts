import { CFG } from '../../engine/core/config/index.ts';
import { angle, type Point } from '../../engine/core/math/index.ts';
import { Sig } from '../../engine/core/signals.ts';
import { game, ship } from '../../engine/core/state/index.ts';
import { takeHit } from '../../engine/player/health.ts';
import { showEffect } from '../../engine/vfx/effects.ts';
import { requestHitFreeze } from '../../engine/vfx/hit-freeze.ts';
import { Juice } from '../../engine/vfx/juice.ts';

/** 0xRRGGBB. */
export const SHIELD_COLOR = 0x5cc8ff;

/** What each enemy level adds to the factor on their damage. */
const DAMAGE_PER_LEVEL = 0.04;

/** Hurts the ship, shield first, unless it is invulnerable. It fires signals: finish any query first. */
export function damageShip(baseDamage: number, from: Point, source: string): void {
  const damage = baseDamage * (1 + DAMAGE_PER_LEVEL * (game.enemyDifficultyLevel - 1));
  const outcome = takeHit(ship, damage, angle(ship, from));
  if (outcome === 'ignored') return;
  game.damageTaken += damage;
  game.lastHurtBy = source;
  Juice.fire('player_hit');

  if (outcome === 'shielded') return Juice.fire('shield_hit');
  if (outcome === 'shieldBroken') {
    Juice.fire('shield_broken');
    showEffect('shieldBreak', ship, 44, SHIELD_COLOR);
    requestHitFreeze(0.06);
    return Sig.fire('shield_broken');
  }
  game.hullFlashTimer = CFG.hitFlash;
  Juice.fire('player_hull_hit');
  requestHitFreeze(0.04);
  Sig.fire('hull_hit');
}
