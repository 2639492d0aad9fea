import { mixNumber, mixWord } from '../core/registry/hash.ts';
import { game, ship, world } from '../core/state/index.ts';

function mixPlace(hash: number, body: { x: number; y: number; hp: number }): number {
  return mixNumber(mixNumber(mixNumber(hash, body.x), body.y), body.hp);
}

/** One byte, cheap enough for every step: the ship, the generator, the crowd's size and one enemy. */
export function digestState(): number {
  const { enemies } = world;
  let hash = mixWord(mixPlace(game.rngState, ship), enemies.length);
  hash = mixNumber(mixNumber(mixNumber(hash, ship.vx), ship.vy), ship.heat);
  if (enemies.length > 0) hash = mixPlace(hash, enemies[game._simFrame % enemies.length]!);
  return mixWord(hash, 0) >>> 24;
}
