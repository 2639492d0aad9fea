import { ARMS } from '../../content/index.ts';
import { WEAPON_LOOKS } from '../../content/looks.ts';
import { game, isOver, ship, SIM_DT, world } from '../../engine/index.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { armOf } from '../../game/weapons/rack.ts';
import { makeSpot, noise } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { Crowding, dimSince } from '../effects/crowding.ts';

/** How far a tail or a glow may reach beyond a projectile. */
const OVERHANG = 140;

const at = makeSpot();
const crowding = new Crowding(3);

/** The player's projectiles that lie beneath the enemies, or the rest. */
export function drawProjectiles(easel: Easel, isLow: boolean): void {
  if (isOver(game.phase)) return;
  const layer = easel.frame.world;
  crowding.fade(0);
  for (const bullet of world.playerBullets) {
    const look = rowOf(WEAPON_LOOKS, bullet.weapon);
    if ((look.isLow ?? false) !== isLow || bullet.life <= 0) continue;
    at.x = easel.drawnX(bullet.prevX, bullet.x);
    at.y = easel.drawnY(bullet.prevY, bullet.y);
    if (!easel.sees(at.x, at.y, OVERHANG + bullet.area)) continue;
    at.vx = bullet.vx;
    at.vy = bullet.vy;
    at.size = bullet.radius;
    at.color = rowOf(ARMS, bullet.weapon).color;
    // The step in which it was made, which is all that stays the same about it.
    at.seed = noise(game._simFrame - Math.round(bullet.age / SIM_DT));
    const first = layer.count;
    const room = look.flocks ? crowding.claim(at.x, at.y) : 1;
    easel.thinning = room;
    look.fly?.(easel, at, bullet);
    dimSince(layer, first, room * Math.sqrt(easel.intensity));
  }
  easel.thinning = 1;
}

/** The weapons that are about to fire. */
export function drawWarmUps(easel: Easel): void {
  if (ship.stalled || game.phase === 'won') return;
  for (const slot of ship.weapons) {
    const id = armOf(slot);
    const { cooldown } = slot;
    const { warmUp, color } = rowOf(ARMS, id);
    if (cooldown >= warmUp || cooldown <= 0) continue;
    at.x = easel.pose.x;
    at.y = easel.pose.y;
    at.vx = easel.pose.vx;
    at.vy = easel.pose.vy;
    at.size = ship.radius;
    at.color = color;
    at.seed = 0;
    rowOf(WEAPON_LOOKS, id).warm?.(easel, at, 1 - cooldown / warmUp);
  }
}
