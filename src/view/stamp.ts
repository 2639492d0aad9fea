// Sprites by the thousand. A fraction that is passed to a call which V8 has not inlined is boxed on
// the heap, and a chain of `SpriteLayer` calls is too long to inline. One in a field never is.

import { type AtlasRegion, RECORD_WORDS, SPRITE, type SpriteLayer } from '../gpu/index.ts';

/** A sprite that is described in fields, and added again and again without garbage. */
export class Stamp {
  x = 0;
  y = 0;
  /** An image's scale, or half of any other shape's size, along and across its facing. */
  along = 1;
  across = 1;
  faceX = 1;
  faceY = 0;
  color = 0xffffff;
  gain = 1;
  flash = 0;

  constructor(style: Partial<Pick<Stamp, 'along' | 'across' | 'color' | 'gain'>> = {}) {
    Object.assign(this, style);
  }

  /** Adds it as a solid image. */
  image(layer: SpriteLayer, region: AtlasRegion): void {
    const { words } = layer;
    const at = layer.count * RECORD_WORDS;
    this.#restyle(layer.image(region, 0, 0, 0), at);
    words[at + SPRITE.extent]! *= region.width / 2;
    words[at + SPRITE.extent + 1]! *= region.height / 2;
  }

  /** Adds it as an image that only adds light. */
  light(layer: SpriteLayer, region: AtlasRegion): void {
    this.image(layer, region);
    layer.cover(0);
  }

  /** Adds it as a soft light. */
  glow(layer: SpriteLayer): void {
    const at = layer.count * RECORD_WORDS;
    this.#restyle(layer.glow(0, 0, 0), at);
  }

  /** Adds it as a circle of light, of that size. */
  ring(layer: SpriteLayer, radius: number, width: number): void {
    const at = layer.count * RECORD_WORDS;
    layer.ring(0, 0, radius, width).tint(this.color, this.gain);
    layer.words[at + SPRITE.centre] = this.x;
    layer.words[at + SPRITE.centre + 1] = this.y;
  }

  /** Adds it as a streak of light. */
  bolt(layer: SpriteLayer): void {
    const at = layer.count * RECORD_WORDS;
    this.#restyle(layer.bolt(0, 0, 0, 0), at);
  }

  /** Adds it as an even line of light. */
  beam(layer: SpriteLayer): void {
    const at = layer.count * RECORD_WORDS;
    this.#restyle(layer.beam(0, 0, 0, 0), at);
  }

  #restyle({ words }: SpriteLayer, at: number): void {
    words[at + SPRITE.centre] = this.x;
    words[at + SPRITE.centre + 1] = this.y;
    words[at + SPRITE.extent] = this.along;
    words[at + SPRITE.extent + 1] = this.across;
    words[at + SPRITE.facing] = this.faceX;
    words[at + SPRITE.facing + 1] = this.faceY;
    words[at + SPRITE.color] = this.color;
    words[at + SPRITE.gain] = this.gain;
    words[at + SPRITE.flash] = this.flash;
  }
}
