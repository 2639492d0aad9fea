// The usual way to write a horde: objects, and a `Map` of cell arrays. Each enemy seeks the middle,
// and keeps apart from those in the four nearest cells.

const RADIUS = 8;
const CELL = 64;
/** Units a step, and the share of an overlap that a step undoes. */
const SPEED = 1;
const STIFFNESS = 0.5;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

interface Enemy {
  x: number;
  y: number;
}

const cellOf = (coordinate: number): number => Math.floor(coordinate / CELL);
const keyOf = (column: number, row: number): number => (column + 2048) * 4096 + row + 2048;

function keepApart(enemy: Enemy, others: readonly Enemy[]): void {
  for (const other of others) {
    const dx = enemy.x - other.x;
    const dy = enemy.y - other.y;
    const squared = dx * dx + dy * dy;
    if (squared === 0 || squared >= 4 * RADIUS * RADIUS) continue;
    const push = STIFFNESS * ((2 * RADIUS) / Math.sqrt(squared) - 1);
    enemy.x += dx * push;
    enemy.y += dy * push;
  }
}

function step(enemies: readonly Enemy[]): void {
  const cells = new Map<number, Enemy[]>();
  for (const enemy of enemies) {
    const key = keyOf(cellOf(enemy.x), cellOf(enemy.y));
    const cell = cells.get(key);
    if (cell) cell.push(enemy);
    else cells.set(key, [enemy]);
  }
  for (const enemy of enemies) {
    const share = SPEED / (Math.sqrt(enemy.x * enemy.x + enemy.y * enemy.y) || 1);
    enemy.x -= enemy.x * share;
    enemy.y -= enemy.y * share;
    const { x, y } = enemy;
    for (let column = cellOf(x - CELL / 2); column <= cellOf(x + CELL / 2); column++) {
      for (let row = cellOf(y - CELL / 2); row <= cellOf(y + CELL / 2); row++) {
        const cell = cells.get(keyOf(column, row));
        if (cell) keepApart(enemy, cell);
      }
    }
  }
}

/** The function that it returns steps a freshly packed disc of enemies once, and gives its ms. */
export function openMapGrid(count: number): () => number {
  const enemies = Array.from({ length: count }, () => ({ x: 0.5, y: 0.5 }));
  return () => {
    // Left to itself a crowd this deep would crush its middle, and flatter whatever it is held against.
    enemies.forEach((enemy, i) => {
      const distance = RADIUS * Math.sqrt(i + 0.5);
      enemy.x = distance * Math.cos(i * GOLDEN_ANGLE);
      enemy.y = distance * Math.sin(i * GOLDEN_ANGLE);
    });
    const start = performance.now();
    step(enemies);
    return performance.now() - start;
  };
}
