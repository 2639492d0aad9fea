import { game, ship, world } from '../../engine/index.ts';

/** Adds the present moment to the chart of the run. */
export function recordHistory(): void {
  const { time, sector, level, kills } = game;
  game.history.push({
    time,
    sector,
    level,
    kills,
    enemies: world.enemies.length,
    hull: ship.hp / ship.hpMax,
  });
}
