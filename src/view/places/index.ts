import { TAU } from '../../engine/core/math/index.ts';
import { type Ring, world } from '../../engine/core/state/index.ts';
import { SITES } from '../../game/content/sites.ts';
import { ROCK_ART_RADIUS, ROCK_SPRITES } from '../art/rocks.ts';
import { gauge } from '../brush.ts';
import type { Stage } from '../stage.ts';

const PYLONS = 6;

/** The rocks in view. */
export function drawRocks(stage: Stage): void {
  for (const rock of world.terrain) {
    const x = stage.x(rock.x);
    const y = stage.y(rock.y);
    if (!stage.sees(x, y, rock.radius * 1.1)) continue;
    stage.frame.world.image(
      stage.sprites[ROCK_SPRITES[rock.outline]!],
      x,
      y,
      rock.radius / ROCK_ART_RADIUS,
    );
  }
}

function drawRing(stage: Stage, { radius, charge }: Ring, x: number, y: number): void {
  const { world: layer, forces, time } = stage.frame;
  layer.ring(x, y, radius, 2, 1, 30 + charge * radius).tint(SITES.event.color, 0.5 + 0.25 * charge);
  gauge(stage, x, y, radius, 7, charge).tint(SITES.event.color, 1.5);
  for (let i = 0; i < PYLONS; i++) {
    const angle = time * 0.25 + (TAU * i) / PYLONS;
    const reach = radius + 16;
    layer
      .image(stage.sprites.pylon, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach)
      .turned(angle + Math.PI);
  }
  layer.glow(x, y, 80).tint(SITES.event.color, 0.4 + 0.5 * charge);
  layer
    .image(stage.sprites.star, x, y, 0.8 + 0.05 * Math.sin(time * 3))
    .turned(0.15 * Math.sin(time));
  forces
    .add(x, y, radius * 1.35)
    .hollow(0.7)
    .swirl(260 + 600 * charge)
    .outward(-50 - 260 * charge);
}

/** The event rings in view. */
export function drawEventRings(stage: Stage): void {
  for (const ring of world.events) {
    const x = stage.x(ring.x);
    const y = stage.y(ring.y);
    if (stage.sees(x, y, ring.radius * 1.4)) drawRing(stage, ring, x, y);
  }
}
