import { magnitude, type Point } from '../../engine/core/math/index.ts';
import { type Rock, world } from '../../engine/core/state/index.ts';

function rockAt(x: number, y: number, radius: number): Rock | undefined {
  for (const rock of world.obstacles) {
    const dx = x - rock.x;
    const dy = y - rock.y;
    const reach = radius + rock.radius;
    if (dx * dx + dy * dy < reach * reach) return rock;
  }
  return undefined;
}

/** Whether a point, or a circle round it, reaches into a loaded rock or structure. */
export function isInRock({ x, y }: Point, radius = 0): boolean {
  return rockAt(x, y, radius) !== undefined;
}

/** The point, or if a circle round it would reach into a rock, the nearest one clear of that rock. */
export function clearOfRocks({ x, y }: Point, radius: number): Point {
  const rock = rockAt(x, y, radius);
  if (!rock) return { x, y };
  const push = (rock.radius + radius + 1) / (magnitude(x - rock.x, y - rock.y) || 1);
  return { x: rock.x + (x - rock.x || 1) * push, y: rock.y + (y - rock.y) * push };
}
