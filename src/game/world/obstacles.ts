import { magnitude, type Point, type Rock } from '../../engine/index.ts';
import { surroundings } from '../state.ts';

/** A table that wraps round, wider than the loaded chunks. A cell lists what is within `reach` of it. */
const TABLE = { cell: 128, side: 64, reach: 130 };

const cells = Array.from({ length: TABLE.side * TABLE.side }, (): Rock[] => []);
/** What the table was filled from. */
const filled = { obstacles: [] as Rock[], count: 0 };

const cellOf = (coordinate: number): number => Math.floor(coordinate / TABLE.cell);
const cellAt = (column: number, row: number): Rock[] =>
  cells[(row & (TABLE.side - 1)) * TABLE.side + (column & (TABLE.side - 1))]!;

function fillTable(obstacles: Rock[]): void {
  filled.obstacles = obstacles;
  filled.count = obstacles.length;
  for (const cell of cells) cell.length = 0;
  for (const rock of obstacles) {
    const reach = rock.radius + TABLE.reach;
    for (let row = cellOf(rock.y - reach); row <= cellOf(rock.y + reach); row++)
      for (let column = cellOf(rock.x - reach); column <= cellOf(rock.x + reach); column++)
        cellAt(column, row).push(rock);
  }
}

/** The rocks and structures within `reach` of a point, and perhaps others. */
export function obstaclesNear(x: number, y: number, reach: number): readonly Rock[] {
  const { obstacles } = surroundings();
  if (reach > TABLE.reach) return obstacles;
  if (filled.obstacles !== obstacles || filled.count !== obstacles.length) fillTable(obstacles);
  return cellAt(cellOf(x), cellOf(y));
}

function rockAt(x: number, y: number, radius: number): Rock | undefined {
  for (const rock of obstaclesNear(x, y, radius)) {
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
