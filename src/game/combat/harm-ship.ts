import {
  angle,
  CFG,
  game,
  Juice,
  type Point,
  requestHitFreeze,
  ship,
  showEffect,
  Sig,
  takeHit,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { currentSector } from '../sector/pressure.ts';
import { terms } from '../state.ts';

/** 0xRRGGBB. */
export const SHIELD_COLOR = 0x5cc8ff;

/** What each enemy level adds to the factor on their damage. */
const DAMAGE_PER_LEVEL = 0.038;

/** Hurts the ship, shield first, unless it is invulnerable. It fires signals: finish any query first. */
export function damageShip(baseDamage: number, from: Point, source: string): void {
  const growth = 1 + DAMAGE_PER_LEVEL * (game.enemyDifficultyLevel - 1);
  const ofBoss = source in catalog.bosses ? (currentSector().boss?.damage ?? 1) : 1;
  const damage = baseDamage * terms().harm * growth * ofBoss;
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
