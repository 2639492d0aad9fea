import { TAU } from '../../engine/core/math/index.ts';
import type { Enemy } from '../../engine/core/state/index.ts';
import { light, shed, type Spot } from '../brush.ts';
import type { Stage } from '../stage.ts';

/** A flame on a boss is no larger than on a body of this radius. */
const LARGEST_FLAME = 34;

/** Whether an enemy is burning, stunned, hastened or on patrol. */
export function hasStatus(enemy: Enemy): boolean {
  return enemy.burnTimer + enemy.stunTimer + enemy.hasteTimer + enemy.patrol > 0;
}

/** Each status has its own shape: a searchlight, chevrons astern, circling stars, a flame. */
export function drawStatus(stage: Stage, at: Spot, enemy: Enemy): void {
  const { world, time } = stage.frame;
  const { x, y, size, seed } = at;
  const { faceX, faceY } = enemy;
  if (enemy.patrol > 0)
    world
      .bolt(x + faceX * (size + 34), y + faceY * (size + 34), 84, 40)
      .facing(faceX, faceY)
      .tint(0x9fc0ff, 0.11 + 0.03 * Math.sin(time * 3 + seed * TAU));
  if (enemy.hasteTimer > 0) {
    const back = size + 8 + 8 * ((time * 3 + seed) % 1);
    world
      .image(stage.sprites.badgeSwift, x - faceX * back, y - faceY * back, 0.8)
      .facing(faceX, faceY)
      .tint(0xffe96a, 0.8)
      .cover(0);
  }
  if (enemy.stunTimer > 0) {
    // One for a swarmer, or a stunned crowd would be a sheet of white.
    const stars = size < 14 ? 1 : 3;
    for (let i = 0; i < stars; i++) {
      const angle = time * 7 + TAU * (seed + i / stars);
      world
        .image(
          stage.sprites.flare,
          x + Math.cos(angle) * size * 1.2,
          y - size + Math.sin(angle) * size * 0.4,
          0.4,
        )
        .tint(0xb8d4ff, 1.2)
        .cover(0);
    }
  }
  if (enemy.burnTimer > 0) {
    const radius = Math.min(size, LARGEST_FLAME);
    const flicker = Math.sin(time * 15 + seed * 40);
    shed(stage, 'fire', at, 6 * radius)
      .color(0xff8a30)
      .scatter(0.7 * size)
      .drift(0, -60);
    at.y -= 0.8 * radius;
    light(stage, 'flame', at, radius * (2.9 + 0.3 * flicker))
      .turned(TAU / 4 + 0.15 * flicker)
      .tint(0xffb070, 0.45 * Math.min(1, 3 * enemy.burnTimer));
  }
}
