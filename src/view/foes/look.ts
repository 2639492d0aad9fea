import { type FoeId, FOES } from '../../content/index.ts';
import type { Enemy, Point } from '../../engine/index.ts';
import { ENEMY_HIT_FLASH } from '../../game/combat/harm-enemy.ts';
import type { SpriteLayer } from '../../gpu/index.ts';
import type { SpriteId } from '../art/atlas.ts';
import type { Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { perish } from '../effects/blast.ts';
import { Crowding } from '../effects/crowding.ts';
import type { Recipe, Recipes } from '../effects/recipe.ts';

/** How one kind of enemy, or one boss, looks. */
export interface FoeLook<Self extends Enemy = Enemy> {
  /**
   * Paints it, `body` included. The spot has its colour and radius, and may be moved. A kind without
   * this is a swarmer, and costs one sprite.
   */
  draw?(easel: Easel, at: Spot, enemy: Readonly<Self>): void;
  /** For a boss: paints what it has laid out round itself, beneath the enemies, even while it is out of view. */
  drawField?(easel: Easel, boss: Readonly<Self>): void;
  /** In place of the general recipes, for the effects that name it as their source. */
  effects: Recipes;
}

/** A body of this radius or less whitens fully when hit; a larger one less, or it would strobe. */
const FULL_FLASH_RADIUS = 16;

/** The hit flashes of this picture. A blast that hits a whole crowd must not turn it into one white patch. */
export const HIT_FLASHES = new Crowding(2);

/** The gain of enemies' bodies in this picture. */
export const BODY_LIGHT = { gain: 1 };

/** How white a fresh hit makes an enemy at a point. */
export function hitFlashAt(easel: Easel, at: Point): number {
  return 0.8 * easel.intensity * HIT_FLASHES.claim(at.x, at.y);
}

/** An enemy's own sprite at its size, facing its way and showing its last hit. */
export function body(easel: Easel, at: Spot, enemy: Readonly<Enemy>, swell = 1): SpriteLayer {
  const kind = enemy.kind as FoeId;
  const hit =
    (enemy.hitFlashTimer / ENEMY_HIT_FLASH) *
    Math.min(1, (FULL_FLASH_RADIUS / enemy.radius) ** 1.6);
  return easel.frame.world
    .image(
      easel.sprites[kind],
      at.x,
      at.y,
      ((swell + 0.15 * hit) * enemy.radius) / FOES[kind].radius,
    )
    .facing(enemy.faceX, enemy.faceY)
    .tint(0xffffff, BODY_LIGHT.gain)
    .flash(hit > 0 ? hit * hitFlashAt(easel, at) : 0);
}

/** Moves a spot along an enemy's facing by a multiple of its radius. */
export function forward(at: Spot, enemy: Readonly<Enemy>, radii: number): Spot {
  at.x += enemy.faceX * enemy.radius * radii;
  at.y += enemy.faceY * enemy.radius * radii;
  return at;
}

/** One of an enemy's moving parts, at a place given in radii along and across its facing, and turned from that by `angle`. */
export function part(
  easel: Easel,
  id: SpriteId,
  at: Spot,
  enemy: Readonly<Enemy>,
  along: number,
  across: number,
  angle: number,
  scale = 1,
): SpriteLayer {
  const { faceX, faceY, radius } = enemy;
  const x = at.x + (faceX * along - faceY * across) * radius;
  const y = at.y + (faceY * along + faceX * across) * radius;
  return easel.frame.world
    .image(easel.sprites[id], x, y, (scale * radius) / FOES[enemy.kind as FoeId].radius)
    .turned(Math.atan2(faceY, faceX) + angle)
    .tint(0xffffff, BODY_LIGHT.gain);
}

/** Two of a part that mirror each other about an enemy's middle line. The arguments place the one on its right. */
export function pair(
  easel: Easel,
  id: SpriteId,
  at: Spot,
  enemy: Readonly<Enemy>,
  along: number,
  across: number,
  angle: number,
  scale = 1,
): void {
  part(easel, id, at, enemy, along, across, angle, scale);
  part(easel, id, at, enemy, along, -across, -angle, scale).stretched(1, -1);
}

/** A death: the small blast that all share, with a kind's own particles and trace on top. */
export function death(own: Pick<Recipe, 'emit' | 'draw'>): Recipe {
  return {
    ...own,
    life: 0.55,
    blast: { reach: 3.4, flash: 1.3, force: 1100, ragged: 1, ring: 0 },
    emit(easel, cue) {
      perish(easel, cue, 0.6);
      own.emit?.(easel, cue);
    },
  };
}
