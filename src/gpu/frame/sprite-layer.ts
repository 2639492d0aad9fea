import { FRINGE, SHAPE, SPRITE } from './layout.ts';
import { StyledList } from './record-list.ts';

/** Where an image lies in the atlas, as uv with v down, and its size in world units. */
export interface AtlasRegion {
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
  readonly width: number;
  readonly height: number;
  /** Set in a region from `frame.images`. Without one, it is in the image given to `setAtlas`. */
  readonly page?: number;
  /** Its normal map, on the same page and of any size, by which `Lights` fall on it. Green points up. */
  readonly normals?: AtlasRegion;
}

/**
 * Sprites, drawn in the order in which they are added. A shape method adds one, white and facing
 * +x; the methods after them restyle the latest: `layer.glow(x, y, 40).tint(0xff8800, 2)`.
 * Positions are relative to the camera.
 */
export class SpriteLayer extends StyledList {
  /** An image from the atlas. */
  image(region: AtlasRegion, x: number, y: number, scale = 1): this {
    return this.addImage(region).pair(SPRITE.centre, x, y).size(region, scale);
  }

  /** A soft round light. */
  glow(x: number, y: number, radius: number): this {
    return this.add(SHAPE.glow, 0).place(x, y, radius, radius);
  }

  /** A line of light round `share` of a circle, centred on its facing, washed `wash` deep inside. */
  ring(x: number, y: number, radius: number, width: number, share = 1, wash = 0): this {
    const extent = radius + width / 2 + FRINGE;
    return this.add(SHAPE.ring, 0)
      .place(x, y, extent, extent)
      .detail(radius, width / 2, share, wash);
  }

  /** A streak of light with a white-hot head, centred on the point. */
  bolt(x: number, y: number, length: number, width: number): this {
    return this.add(SHAPE.bolt, 0).place(x, y, Math.max(length, width) / 2, width / 2);
  }

  /** An even line of light with a white-hot core and round ends, centred on the point. */
  beam(x: number, y: number, length: number, width: number): this {
    return this.bolt(x, y, length, width).put(SPRITE.detail, 1);
  }

  /** A solid disc with a dark outline, legible over anything. */
  shot(x: number, y: number, radius: number): this {
    return this.add(SHAPE.shot, 1)
      .place(x, y, 3 * radius, 3 * radius)
      .put(SPRITE.detail, radius);
  }

  /** An outlined, pointed lane centred on the point, filled from the back by `progress`, 0..1. */
  lane(x: number, y: number, length: number, width: number, progress: number): this {
    return this.add(SHAPE.lane, 1)
      .place(x, y, length / 2, width / 2 + FRINGE)
      .put(SPRITE.detail, progress)
      .filled(1);
  }

  /** An outlined circle, filled from the middle by `progress`, 0..1. */
  zone(x: number, y: number, radius: number, progress: number): this {
    return this.lane(x, y, 2 * (radius + FRINGE), 2 * radius, progress).put(SPRITE.detail + 1, 1);
  }

  /** Thins the fill of a lane or a zone, 0..1, and leaves its outline. */
  filled(strength: number): this {
    return this.put(SPRITE.detail + 2, strength);
  }

  /** Turns the sprite to face along a unit vector. */
  facing(x: number, y: number): this {
    return this.pair(SPRITE.facing, x, y);
  }

  /** Turns the sprite by radians clockwise from +x. */
  turned(angle: number): this {
    return this.facing(Math.cos(angle), Math.sin(angle));
  }

  /** Scales the sprite along and across its facing. */
  stretched(along: number, across: number): this {
    return this.scale(SPRITE.extent, along).scale(SPRITE.extent + 1, across);
  }

  /** Multiplies the sprite by 0xRRGGBB times `gain`. A gain above 1 blooms. */
  tint(color: number, gain = 1): this {
    return this.put(SPRITE.color, color).put(SPRITE.gain, gain);
  }

  /** How far the sprite hides what is behind it: 1 is solid, and 0 only adds light. */
  cover(share: number): this {
    return this.put(SPRITE.cover, share);
  }

  /** Whitens an image, 0..1. */
  flash(share: number): this {
    return this.put(SPRITE.flash, share);
  }

  /** On the chrome layer, turns an image's metal to rainbow chrome, 0..1. */
  sheen(share: number): this {
    return this.put(SPRITE.sheen, share);
  }

  protected add(shape: number, cover: number): this {
    return this.open().put(SPRITE.shape, shape).facing(1, 0).tint(0xffffff).cover(cover);
  }

  protected addImage(region: AtlasRegion): this {
    const { at } = this.addRegion(SHAPE.image - (region.page ?? 0), region);
    if (region.normals) this.addRegion(SHAPE.normals, region.normals).at = at;
    return this;
  }

  protected addRegion(shape: number, { u0, v0, u1, v1 }: AtlasRegion): this {
    return this.add(shape, 1).detail(u0, v0, u1, v1);
  }

  protected size({ width, height }: AtlasRegion, scale: number): this {
    return this.pair(SPRITE.extent, (width * scale) / 2, (height * scale) / 2);
  }

  protected scale(field: number, factor: number): this {
    this.words[this.at + field]! *= factor;
    return this;
  }

  protected place(x: number, y: number, halfLength: number, halfWidth: number): this {
    return this.pair(SPRITE.centre, x, y).pair(SPRITE.extent, halfLength, halfWidth);
  }

  protected detail(a: number, b: number, c: number, d: number): this {
    return this.pair(SPRITE.detail, a, b).pair(SPRITE.detail + 2, c, d);
  }
}
