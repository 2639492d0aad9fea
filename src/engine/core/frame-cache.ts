import type { Point } from './math/index.ts';
import { camera, type Enemy, H, W, world, zoom } from './state/index.ts';

/** World units to CSS pixels from the view's top left. It may write into `out` and return that. */
export type Projection = (x: number, y: number, out: Point) => Point;

/** World units by which a sprite and its glow may overhang an enemy's circle. */
const PADDING = 60;

const alive: Enemy[] = [];
const visible: Enemy[] = [];
const projected: Point = { x: 0, y: 0 };

const throughCamera: Projection = (x, y, out) => camera.toS(x, y, out);

/**
 * Lists the living enemies, and those of them in view, for this frame. Rules must not read them.
 * The view is the camera's unless one is given, and what is within 60 units of it counts as in it.
 */
export function rebuildFrameCache(
  width = W,
  height = H,
  pixelsPerUnit = zoom,
  toScreen = throughCamera,
): void {
  let aliveCount = 0;
  let visibleCount = 0;
  for (const enemy of world.enemies) {
    if (enemy.hp <= 0) continue;
    alive[aliveCount++] = enemy;
    const { x, y } = toScreen(enemy.x, enemy.y, projected);
    const margin = (enemy.radius + PADDING) * pixelsPerUnit;
    if (x >= -margin && x <= width + margin && y >= -margin && y <= height + margin)
      visible[visibleCount++] = enemy;
  }
  alive.length = aliveCount;
  visible.length = visibleCount;
}

/** The enemies that had health at the last rebuild, in an array that the next one overwrites. */
export function getAliveEnemies(): readonly Enemy[] {
  return alive;
}

/** How many enemies had health at the last rebuild. */
export function getAliveEnemyCount(): number {
  return alive.length;
}

/** The living enemies in view at the last rebuild, in an array that the next one overwrites. */
export function getVisibleEnemies(): readonly Enemy[] {
  return visible;
}

/** How many living enemies were in view at the last rebuild. */
export function getVisibleEnemyCount(): number {
  return visible.length;
}

/** Empties both lists. */
export function clearFrameCache(): void {
  alive.length = visible.length = 0;
}
