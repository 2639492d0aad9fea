import { game, ship, world } from '../../engine/index.ts';
import { voyage } from '../state.ts';

/** Adds the present moment to the chart of the run. */
export function recordHistory(): void {
  const { time, level, kills } = game;
  const { sector } = voyage();
  game.history.push({
    time,
    sector,
    level,
    kills,
    enemies: world.enemies.length,
    hull: ship.hp / ship.hpMax,
  });
}
