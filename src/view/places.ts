import { TAU } from '../engine/core/math/index.ts';
import { type EventRing, world } from '../engine/core/state/index.ts';
import { EVENT_COLOR } from '../game/world/events.ts';
import { ROCK_ART_RADIUS, ROCK_SPRITES } from './art/rocks.ts';
import type { Stage } from './stage.ts';

const PYLONS = 6;
/** World units between the edge of the view and the arrow that points to a goal beyond it. */
const ARROW_INSET = 64;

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

function drawRing(stage: Stage, { radius, charge }: EventRing, x: number, y: number): void {
  const { world: layer, forces, time } = stage.frame;
  layer.ring(x, y, radius, 2, 1, 30 + charge * radius).tint(EVENT_COLOR, 0.5 + 0.25 * charge);
  if (charge > 0) {
    // An arc is centred on its facing, so this one grows clockwise from the top.
    layer
      .ring(x, y, radius, 7, charge)
      .turned(Math.PI * (charge - 0.5))
      .tint(EVENT_COLOR, 1.5);
  }
  for (let i = 0; i < PYLONS; i++) {
    const angle = time * 0.25 + (TAU * i) / PYLONS;
    const reach = radius + 16;
    layer
      .image(stage.sprites.pylon, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach)
      .turned(angle + Math.PI);
  }
  layer.glow(x, y, 80).tint(EVENT_COLOR, 0.4 + 0.5 * charge);
  layer
    .image(stage.sprites.star, x, y, 0.8 + 0.05 * Math.sin(time * 3))
    .turned(0.15 * Math.sin(time));
  forces
    .add(x, y, radius * 1.35)
    .hollow(0.7)
    .swirl(260 + 600 * charge)
    .outward(-50 - 260 * charge);
}

function drawArrow(stage: Stage, x: number, y: number): void {
  const { threats, view, time } = stage.frame;
  const toEdge = Math.min(
    (view.width / 2 - ARROW_INSET) / Math.abs(x),
    (view.height / 2 - 1.6 * ARROW_INSET) / Math.abs(y),
  );
  const angle = Math.atan2(y, x);
  const nudge = 24 + 3 * Math.sin(time * 5);
  threats.image(stage.sprites.star, x * toEdge, y * toEdge, 0.42);
  threats
    .image(
      stage.sprites.arrow,
      x * toEdge + Math.cos(angle) * nudge,
      y * toEdge + Math.sin(angle) * nudge,
      0.7,
    )
    .turned(angle)
    .tint(EVENT_COLOR);
}

/** Each event ring, or an arrow toward it when it is out of view. */
export function drawEventRings(stage: Stage): void {
  for (const ring of world.events) {
    const x = stage.x(ring.x);
    const y = stage.y(ring.y);
    if (stage.sees(x, y, ring.radius * 1.4)) drawRing(stage, ring, x, y);
    if (!stage.sees(x, y, ring.radius / 2)) drawArrow(stage, x, y);
  }
}
