import { StyledList } from '../../frame/record-list.ts';
import { FIREBALL, FIREBALL_ROW } from '../layout.ts';

/** The colour of a fire that is given none. */
export const FLAME_COLOR = 0xff9c30;

/** The places that are set alight in one picture. The methods after `add` restyle the latest. */
export class FireballList extends StyledList {
  constructor() {
    super(FIREBALL_ROW, 1);
  }

  add(x: number, y: number, radius: number): this {
    return this.open().pair(FIREBALL.centre, x, y).put(FIREBALL.radius, radius).tint(FLAME_COLOR);
  }

  /** Its colour, 0xRRGGBB, and its heat. At 1 its heart is nearly white; a cooler one is deeper, and dies sooner. */
  tint(color: number, heat = 1): this {
    return this.put(FIREBALL.color, color).put(FIREBALL.heat, heat);
  }
}
