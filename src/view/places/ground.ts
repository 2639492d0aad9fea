// What is solid, and the scenery that is not.

import type { BiomeId } from '../../content/index.ts';
import {
  type LooseBody,
  magnitude,
  type Rock,
  world,
  type WorldGround,
} from '../../engine/index.ts';
import type { FLOATERS } from '../../game/world/rocks.ts';
import type { SpriteLayer } from '../../gpu/index.ts';
import { ROCKS } from '../art/rock/index.ts';
import { ROCK_ART_RADIUS } from '../art/rock/paint.ts';
import { emitBehind, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { figure, type Look } from './look.ts';

/** Scenery shifts by this share of the camera's movement, and is lit as if through haze. */
const SCENERY = { depth: 0.62, color: 0xa8bce8, gain: 0.48, cover: 0.55, artRadius: 34 };

function boulder(easel: Easel, at: Spot, { outline }: Rock): SpriteLayer {
  return figure(easel, ROCKS[world.biomeId as BiomeId][outline]!, at, at.size / ROCK_ART_RADIUS);
}

/** A fixed rock, in its biome's stone. */
export const ROCK: Look<Rock> = {
  color: 0,
  overhang: 160,
  draw(easel, at, rock) {
    easel.frame.obstacles.circle(at.x, at.y, at.size);
    boulder(easel, at, rock);
  },
};

/** A rock of an asteroid stream, which ploughs the dust and trails grit. */
export const ASTEROID: Look<LooseBody> = {
  color: 0xd6b08a,
  overhang: 110,
  draw(easel, at, rock) {
    const speed = magnitude(at.vx, at.vy) || 1;
    easel.frame.world
      .glow(at.x - 0.22 * at.vx, at.y - 0.22 * at.vy, 1.5 * at.size)
      .stretched(1 + speed / 110, 1)
      .facing(at.vx / speed, at.vy / speed)
      .tint(at.color, 0.5);
    emitBehind(easel, 'ember', at, 260).scatter(at.size).speed(14);
    easel.frame.forces.add(at.x, at.y, 1.8 * at.size).outward(5 * speed);
    boulder(easel, at, rock).turned(rock.angle).tint(0xffffff, 1.15);
  },
};

/** Scenery. It is dim, and slides by more slowly than the ground, so it is plainly far below. */
export const FLOATER: Look<WorldGround['floaters'][number]> = {
  color: SCENERY.color,
  overhang: 700,
  draw(easel, at, { kind, angle }) {
    at.x *= SCENERY.depth;
    at.y *= SCENERY.depth;
    if (!easel.sees(at.x, at.y, 2 * at.size)) return;
    figure(easel, kind as (typeof FLOATERS)[number], at, at.size / SCENERY.artRadius)
      .turned(angle + 0.3 * (at.seed - 0.5) * easel.frame.time)
      .tint(at.color, SCENERY.gain)
      .cover(SCENERY.cover);
  },
};
