import { StyledList } from '../../frame/record-list.ts';
import { LIGHT, LIGHT_ROW, MAX_LIGHTS } from '../layout.ts';

/** A light's height, as a share of its radius, unless it is given one. */
const USUAL_HEIGHT = 0.15;

/** The lights of one picture. The methods after `add` restyle the latest. */
export class LightList extends StyledList {
  override readonly capacity = MAX_LIGHTS;

  constructor() {
    super(LIGHT_ROW, 1);
  }

  /** Adds a white light at a point relative to the camera. It has faded to nothing at `radius`. */
  add(x: number, y: number, radius: number): this {
    return this.open()
      .pair(LIGHT.centre, x, y)
      .put(LIGHT.radius, Math.max(0, radius))
      .put(LIGHT.row, this.count - 1)
      .height(USUAL_HEIGHT * radius)
      .tint(0xffffff);
  }

  /** Its colour, 0xRRGGBB, times `gain`. */
  tint(color: number, gain = 1): this {
    return this.put(LIGHT.color, color).put(LIGHT.gain, gain);
  }

  /** How far above the picture it hangs, in world units. A low light rakes a normal map. Shadows stay as they are. */
  height(units: number): this {
    return this.put(LIGHT.height, units);
  }
}
