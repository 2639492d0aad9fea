import type { ParticleKind } from './kinds.ts';
import { BURST, RECORD_WORDS } from './layout.ts';
import { StyledList } from './record-list.ts';

/** Restyles the burst that was just added. Whatever is not set comes from its kind. */
export interface BurstStyle {
  /** 0xRRGGBB. */
  color(color: number): this;
  /** The middle of its particles' speeds, in units a second. */
  speed(speed: number): this;
  /** The middle of its particles' lives, in seconds. None lives past 60 s. */
  life(seconds: number): this;
  /** Throws the particles within an `arc` of radians about `angle`, instead of all round. */
  aim(angle: number, arc: number): this;
  /** Adds a velocity to every particle. */
  drift(vx: number, vy: number): this;
  /** Starts the particles anywhere within a radius. */
  scatter(radius: number): this;
  /** Lays the particles along a line back to the offset (dx, dy), as if over the last `seconds`. */
  trail(dx: number, dy: number, seconds: number): this;
}

/** The bursts for one budget of particles, until a frame has been drawn. */
export class BurstList extends StyledList implements BurstStyle {
  /** Adds a white burst; `row` is the kind's place in the frame's table. */
  add(kind: Required<ParticleKind>, row: number, x: number, y: number, count: number): this {
    return this.#start(kind, row, count).pair(BURST.position, x, y);
  }

  #start(kind: Required<ParticleKind>, row: number, count: number): this {
    // A burst of nothing is written where a dropped one would be, so that it can still be styled.
    return this.open(count >= 1 ? this.claim() : this.capacity * RECORD_WORDS)
      .put(BURST.count, count)
      .put(BURST.kind, row)
      .color(0xffffff)
      .speed(kind.speed)
      .life(kind.life)
      .aim(0, 2 * Math.PI);
  }

  /** Keeps the waiting bursts where they are in the world when the camera moves. */
  shift(dx: number, dy: number): void {
    for (let at = 0; at < this.count * RECORD_WORDS; at += RECORD_WORDS) {
      this.words[at + BURST.position]! -= dx;
      this.words[at + BURST.position + 1]! -= dy;
    }
  }

  color(color: number): this {
    return this.put(BURST.color, color & 0xffffff);
  }

  speed(speed: number): this {
    return this.put(BURST.speed, speed);
  }

  life(seconds: number): this {
    return this.put(BURST.life, seconds);
  }

  aim(angle: number, arc: number): this {
    return this.put(BURST.angle, angle).put(BURST.arc, arc);
  }

  drift(vx: number, vy: number): this {
    return this.pair(BURST.velocity, vx, vy);
  }

  scatter(radius: number): this {
    return this.put(BURST.radius, radius);
  }

  trail(dx: number, dy: number, seconds: number): this {
    return this.pair(BURST.tail, dx, dy).put(BURST.duration, seconds);
  }
}
