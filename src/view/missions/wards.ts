// The looks of what the ship must guard, and of the raiders that go for it.

import { ALARM } from '../../content/missions/infiltrate/rules.ts';
import { type Enemy, getVisibleEnemies, world } from '../../engine/index.ts';
import { type Ward, WARD_HIT_FLASH } from '../../game/missions/raids.ts';
import { emitBehind, type Spot, tail } from '../brush.ts';
import { drawOne, emit, field, figure, type Look, meter, satellite } from '../places/look.ts';
import type { Stage } from '../stage.ts';

/** Below this share of its health, a ward burns. */
const BURNING = 0.6;
/** The ward's gauge lies this far outside its radius. */
const CLEARANCE = 38;

/** A ward's health as a gauge on a shield that lights when it is hit, and the fires of a failing one. */
export function drawHealth(stage: Stage, at: Spot, { health, hitTimer }: Ward): void {
  const hit = hitTimer / WARD_HIT_FLASH;
  if (health < BURNING / 2) at.color = ALARM.color;
  field(stage, 'dome', at, at.size + CLEARANCE, 0.3 + 0.7 * hit);
  meter(stage, at, at.size + CLEARANCE, health, 4);
  if (health >= BURNING) return;
  at.color = ALARM.color;
  emit(stage, 'fire', at, 3000 * (BURNING - health))
    .scatter(at.size)
    .speed(90);
  for (let i = 0; i < 8 * (BURNING - health); i++)
    satellite(
      stage,
      'fireball',
      at,
      0.5 * at.size,
      2.4 * i,
      0.4 + 0.05 * Math.sin(11 * stage.frame.time + i),
    )
      .turned(2 * stage.frame.time + i)
      .cover(0)
      .tint(0xff8c28, 1.5);
}

const RAIDER: Look<Enemy> = {
  color: ALARM.color,
  overhang: 70,
  draw(stage, at, { faceX, faceY }) {
    const { world: layer, time } = stage.frame;
    layer
      .ring(at.x, at.y, at.size + 9, 2, 0.6)
      .facing(faceX, faceY)
      .tint(at.color, 1.1 + 0.3 * Math.sin(6 * time));
    at.x -= faceX * at.size;
    at.y -= faceY * at.size;
    tail(stage, at, Math.atan2(faceY, faceX), 64, 15).tint(at.color, 1);
    emitBehind(stage, 'fire', at, 140).speed(20);
    figure(stage, 'raid', at, 1.1).tint(at.color, 1.2);
  },
};

/** Over each raider, the burning bomb that it carries. */
export function drawRaiders(stage: Stage): void {
  for (const { id, isRaid } of world.patrols) {
    if (!isRaid) continue;
    for (const enemy of getVisibleEnemies()) if (enemy.patrol === id) drawOne(stage, enemy, RAIDER);
  }
}
