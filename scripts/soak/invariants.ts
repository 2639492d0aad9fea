// What must hold after every step of any run.

import { Entity } from '../../src/engine/core/entity.ts';
import { dist } from '../../src/engine/core/math/index.ts';
import { Modifiers } from '../../src/engine/core/modifiers.ts';
import { camera, game, type Rock, ship, world } from '../../src/engine/core/state/index.ts';
import { Physics } from '../../src/engine/physics/index.ts';
import { arrivals, surroundings, voyage } from '../../src/game/state.ts';
import { ROCK_OUTLINES } from '../../src/game/world/rocks.ts';

/** The path to a NaN inside a value, if there is one. */
function pathToNaN(value: object): string | undefined {
  const fields = value instanceof Map || value instanceof Set ? [...value] : value;
  const values: unknown[] = Array.isArray(fields) ? fields : Object.values(fields);
  for (let i = 0; i < values.length; i++) {
    const each = values[i];
    const isObject = typeof each === 'object' && each !== null;
    const rest = isObject ? pathToNaN(each) : Number.isNaN(each) ? '' : undefined;
    if (rest !== undefined) return `.${Object.keys(fields)[i]}${rest}`;
  }
  return undefined;
}

function findNaN(): string | undefined {
  const path = pathToNaN({ game, ship, world, camera, ...voyage(), ...arrivals() });
  return path && `${path.slice(1)} is NaN`;
}

/** Whether the ship's middle is on the same side of every edge of a rock's outline. */
function isShipIn(rock: Rock): boolean {
  const x = (ship.x - rock.x) / rock.radius;
  const y = (ship.y - rock.y) / rock.radius;
  if (Math.abs(x) > 2 || Math.abs(y) > 2) return false;
  const points = ROCK_OUTLINES[rock.outline]!;
  const sides = new Set<number>();
  for (let i = 0; i < points.length; i += 2) {
    const [fromX, fromY, toX, toY] = [0, 1, 2, 3].map((n) => points[(i + n) % points.length]!);
    sides.add(Math.sign((toX! - fromX!) * (y - fromY!) - (toY! - fromY!) * (x - fromX!)));
  }
  return sides.size === 1;
}

function findTrespass(): string | undefined {
  if (surroundings().obstacles.some(isShipIn)) return 'the ship is inside terrain';
  const arena = game.sealedArena ? game.bossArena : null;
  if (arena && dist(ship, arena) > arena.radius) return 'the ship is outside the sealed arena';
  return undefined;
}

function findLeftOver(): string | undefined {
  const { enemies, junk, belt, typeCounts } = world;
  const { obstacles } = surroundings();
  if (Entity.count !== enemies.length + 1)
    return `there are ${Entity.count} ids for the ship and ${enemies.length} enemies`;
  if (enemies.some((enemy) => Entity.get(enemy.eid) !== enemy)) return 'an enemy has lost its id';
  if (Object.values(typeCounts).reduce((sum, count) => sum + count, 0) !== enemies.length)
    return 'the counts by kind do not add up to the enemies';
  const orphan = Modifiers.dump().find(
    ({ target, creator }) => !Entity.has(target) || (creator !== 0 && !Entity.has(creator)),
  );
  if (orphan) return `a modifier of ${orphan.stat} has outlived its entity`;
  const solids = 1 + obstacles.length + junk.length + belt.length;
  if (!game.sealedArena && Physics.size !== solids)
    return `there are ${Physics.size} colliders for ${solids} solid things`;
  return undefined;
}

/** What is wrong with the state now, if anything. */
export function findBreach(): string | undefined {
  return findNaN() ?? findTrespass() ?? findLeftOver();
}
