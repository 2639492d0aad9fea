import { SPRITE } from './layout.ts';
import { RecordList } from './record-list.ts';

/** Where an image lies in the atlas, as uv with v down, and its size in world units. */
export interface AtlasRegion {
  readonly u0: number;
  readonly v0: number;
  readonly u1: number;
  readonly v1: number;
  readonly width: number;
  readonly height: number;
}

/** The numbers by which `sprites.wgsl` tells shapes apart. */
const SHAPE = { image: 0, glow: 1, ring: 2, bolt: 3, shot: 4, lane: 5 };

/** World units round a shape's edge for its smoothing. */
const FRINGE = 3;

/**
 * Sprites, drawn in the order in which they are added. A shape method adds one, white and facing
 * +x; the methods after them restyle the latest: `layer.glow(x, y, 40).tint(0xff8800, 2)`.
 * Positions are relative to the camera.
 */
export class SpriteLayer extends RecordList {
  #at = 0;

  /** An image from the atlas. */
  image(region: AtlasRegion, x: number, y: number, scale = 1): this {
    this.#add(SHAPE.image, x, y, (region.width * scale) / 2, (region.height * scale) / 2, 1);
    return this.#detail(region.u0, region.v0, region.u1, region.v1);
  }

  /** A soft round light. */
  glow(x: number, y: number, radius: number): this {
    return this.#add(SHAPE.glow, x, y, radius, radius, 0);
  }

  /** A line of light round `share` of a circle, centred on its facing, washed `wash` deep inside. */
  ring(x: number, y: number, radius: number, width: number, share = 1, wash = 0): this {
    const extent = radius + width / 2 + FRINGE;
    return this.#add(SHAPE.ring, x, y, extent, extent, 0).#detail(radius, width / 2, share, wash);
  }

  /** A streak of light with a white-hot head, centred on the point. */
  bolt(x: number, y: number, length: number, width: number): this {
    return this.#add(SHAPE.bolt, x, y, Math.max(length, width) / 2, width / 2, 0).#detail(
      0,
      0,
      0,
      0,
    );
  }

  /** An even line of light with a white-hot core and round ends, centred on the point. */
  beam(x: number, y: number, length: number, width: number): this {
    return this.bolt(x, y, length, width).#detail(1, 0, 0, 0);
  }

  /** A solid disc with a dark outline, legible over anything. */
  shot(x: number, y: number, radius: number): this {
    return this.#add(SHAPE.shot, x, y, 3 * radius, 3 * radius, 1).#detail(radius, 0, 0, 0);
  }

  /** An outlined, pointed lane centred on the point, filled from the back by `progress`, 0..1. */
  lane(x: number, y: number, length: number, width: number, progress: number): this {
    return this.#add(SHAPE.lane, x, y, length / 2, width / 2 + FRINGE, 1).#detail(
      progress,
      0,
      1,
      0,
    );
  }

  /** An outlined circle, filled from the middle by `progress`, 0..1. */
  zone(x: number, y: number, radius: number, progress: number): this {
    return this.#add(SHAPE.lane, x, y, radius + FRINGE, radius + FRINGE, 1).#detail(
      progress,
      1,
      1,
      0,
    );
  }

  /** Thins the fill of a lane or a zone, 0..1, and leaves its outline. */
  filled(strength: number): this {
    this.words[this.#at + SPRITE.detail + 2] = strength;
    return this;
  }

  /** Turns the sprite to face along a unit vector. */
  facing(x: number, y: number): this {
    this.words[this.#at + SPRITE.facing] = x;
    this.words[this.#at + SPRITE.facing + 1] = y;
    return this;
  }

  /** Turns the sprite by radians clockwise from +x. */
  turned(angle: number): this {
    return this.facing(Math.cos(angle), Math.sin(angle));
  }

  /** Scales the sprite along and across its facing. */
  stretched(along: number, across: number): this {
    this.words[this.#at + SPRITE.extent]! *= along;
    this.words[this.#at + SPRITE.extent + 1]! *= across;
    return this;
  }

  /** Multiplies the sprite by 0xRRGGBB times `gain`. A gain above 1 blooms. */
  tint(color: number, gain = 1): this {
    this.words[this.#at + SPRITE.color] = color;
    this.words[this.#at + SPRITE.gain] = gain;
    return this;
  }

  /** How far the sprite hides what is behind it: 1 is solid, and 0 only adds light. */
  cover(share: number): this {
    this.words[this.#at + SPRITE.cover] = share;
    return this;
  }

  /** Whitens an image, 0..1. */
  flash(share: number): this {
    this.words[this.#at + SPRITE.flash] = share;
    return this;
  }

  /** On the chrome layer, turns an image's metal to rainbow chrome, 0..1. */
  sheen(share: number): this {
    this.words[this.#at + SPRITE.sheen] = share;
    return this;
  }

  #add(
    shape: number,
    x: number,
    y: number,
    halfLength: number,
    halfWidth: number,
    cover: number,
  ): this {
    const at = (this.#at = this.claim());
    const { words } = this;
    words[at + SPRITE.centre] = x;
    words[at + SPRITE.centre + 1] = y;
    words[at + SPRITE.extent] = halfLength;
    words[at + SPRITE.extent + 1] = halfWidth;
    words[at + SPRITE.shape] = shape;
    return this.facing(1, 0).tint(0xffffff).cover(cover).flash(0).sheen(0);
  }

  #detail(a: number, b: number, c: number, d: number): this {
    const at = this.#at + SPRITE.detail;
    this.words[at] = a;
    this.words[at + 1] = b;
    this.words[at + 2] = c;
    this.words[at + 3] = d;
    return this;
  }
}
