// What enemies' attacks are made of, besides the horde's steering and the threats.

import {
  type Enemy,
  MicroSfx,
  type Point,
  randRange,
  ship,
  showEffect,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';

/** Starts an action that is due to change in `seconds`. */
export function begin(enemy: Enemy, action: Enemy['action'], seconds: number): void {
  enemy.action = action;
  enemy.actionTimer = seconds;
}

/** Goes back to advancing, for `seconds` or a little more. */
export function rest(enemy: Enemy, seconds: number): void {
  begin(enemy, 'advance', seconds * randRange(1, 1.4));
}

/** Where the ship will be in `seconds`, if it keeps its course. */
export function aheadOfShip(seconds: number): Point {
  return { x: ship.x + ship.vx * seconds, y: ship.y + ship.vy * seconds };
}

/** Sounds and shows an enemy's move. */
export function announce(enemy: Enemy, size = enemy.radius): void {
  const { sound, color } = rowOf(catalog.foes, enemy.kind);
  MicroSfx.play(sound);
  showEffect(
    'enemyMove',
    { x: enemy.x, y: enemy.y, vx: enemy.faceX, vy: enemy.faceY },
    size,
    color,
    enemy.kind,
  );
}
