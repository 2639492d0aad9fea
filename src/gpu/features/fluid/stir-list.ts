import { RECORD_WORDS } from '../../frame/layout.ts';
import { StyledList } from '../../frame/record-list.ts';
import { STIR } from '../layout.ts';

/** What is waiting to be done to the fluid at its next step. */
export class StirList extends StyledList {
  add(x: number, y: number, radius: number): this {
    return this.open().pair(STIR.centre, x, y).put(STIR.radius, radius);
  }

  spin(speed: number): this {
    return this.put(STIR.spin, speed);
  }

  velocity(x: number, y: number): this {
    return this.pair(STIR.velocity, x, y);
  }

  blast(strength: number): this {
    return this.put(STIR.blast, strength);
  }

  /** Keeps each in its place in the world as the camera moves. */
  shift(dx: number, dy: number): void {
    for (let at = STIR.centre; at < this.count * RECORD_WORDS; at += RECORD_WORDS) {
      this.words[at]! -= dx;
      this.words[at + 1]! -= dy;
    }
  }
}
