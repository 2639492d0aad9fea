// The looks of what the ship must guard, and of the raiders that go for it.

import { ALARM } from '../../content/missions/infiltrate/rules.ts';
import { type Enemy, getVisibleEnemies, world } from '../../engine/index.ts';
import { type Ward, WARD_HIT_FLASH } from '../../game/missions/raids.ts';
import { emitBehind, type Spot, tail } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { drawOne, emit, field, figure, type Look, meter, satellite } from '../places/look.ts';

/** Below this share of its health, a ward burns. */
const BURNING = 0.6;
/** The ward's gauge lies this far outside its radius. */
const CLEARANCE = 38;

/** A ward's health as a gauge on a shield that lights when it is hit, and the fires of a failing one. */
export function drawHealth(easel: Easel, at: Spot, { health, hitTimer }: Ward): void {
  const hit = hitTimer / WARD_HIT_FLASH;
  if (health < BURNING / 2) at.color = ALARM.color;
  field(easel, 'dome', at, at.size + CLEARANCE, 0.3 + 0.7 * hit);
  meter(easel, at, at.size + CLEARANCE, health, 4);
  if (health >= BURNING) return;
  at.color = ALARM.color;
  emit(easel, 'fire', at, 3000 * (BURNING - health))
    .scatter(at.size)
    .speed(90);
  for (let i = 0; i < 8 * (BURNING - health); i++)
    satellite(
      easel,
      'fireball',
      at,
      0.5 * at.size,
      2.4 * i,
      0.4 + 0.05 * Math.sin(11 * easel.frame.time + i),
    )
      .turned(2 * easel.frame.time + i)
      .cover(0)
      .tint(0xff8c28, 1.5);
}

const RAIDER: Look<Enemy> = {
  color: ALARM.color,
  overhang: 70,
  draw(easel, at, { faceX, faceY }) {
    const { world: layer, time } = easel.frame;
    layer
      .ring(at.x, at.y, at.size + 9, 2, 0.6)
      .facing(faceX, faceY)
      .tint(at.color, 1.1 + 0.3 * Math.sin(6 * time));
    at.x -= faceX * at.size;
    at.y -= faceY * at.size;
    tail(easel, at, Math.atan2(faceY, faceX), 64, 15).tint(at.color, 1);
    emitBehind(easel, 'fire', at, 140).speed(20);
    figure(easel, 'raid', at, 1.1).tint(at.color, 1.2);
  },
};

/** Over each raider, the burning bomb that it carries. */
export function drawRaiders(easel: Easel): void {
  for (const { id, isRaid } of world.patrols) {
    if (!isRaid) continue;
    for (const enemy of getVisibleEnemies()) if (enemy.patrol === id) drawOne(easel, enemy, RAIDER);
  }
}
