import { ACCESSIBILITY, game, ship } from '../../engine/index.ts';

const SECONDS = 1.1;
/** World units a second. */
const TOP_SPEED = 9000;

/** The far sky's rush past a ship that is arriving in a sector. It lasts through the briefing. */
export class Warp {
  /** From 1 down to 0. */
  speed = 0;
  /** The way that the ship came. */
  alongX = 1;
  alongY = 0;
  /** How far all warps have carried the sky. */
  x = 0;
  y = 0;
  #left = 0;

  /** World units that this warp has still to go, once it slows. */
  get remaining(): number {
    return (TOP_SPEED * SECONDS * this.speed * this.#left) / 3;
  }

  /** Moves on by one picture. */
  advance(isArriving: boolean): void {
    if (isArriving) {
      this.#left = Number(game.phase !== 'menu');
      this.alongX = Math.cos(ship.angle);
      this.alongY = Math.sin(ship.angle);
    } else if (game.phase !== 'briefing')
      this.#left = Math.max(0, this.#left - game._rawDt / SECONDS);
    this.speed = ACCESSIBILITY.reducedMotion ? 0 : this.#left ** 2;
    this.x += this.alongX * this.speed * TOP_SPEED * game._rawDt;
    this.y += this.alongY * this.speed * TOP_SPEED * game._rawDt;
  }
}
