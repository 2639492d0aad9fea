import { RECORD_WORDS, SPRITE, type SpriteLayer } from '../../gpu/index.ts';

/** World units along a cell, and cells along the grid, which repeats beyond that. */
const CELL = 96;
const SIDE = 32;

/** Counts the lights that fall on each patch of the view, so that a pile of them can share one's worth. */
export class Crowding {
  readonly #counts = new Float32Array(SIDE * SIDE);
  readonly #room: number;

  /** A patch holds `room` lights before the next is dimmed. */
  constructor(room: number) {
    this.#room = room;
  }

  /** Keeps that share of every count. */
  fade(kept: number): void {
    for (let i = 0; i < this.#counts.length; i++) this.#counts[i]! *= kept;
  }

  /** Counts a light at a point, and returns the share of its brightness that there is room for. */
  claim(x: number, y: number): number {
    const column = Math.floor(x / CELL) & (SIDE - 1);
    const row = Math.floor(y / CELL) & (SIDE - 1);
    const count = ++this.#counts[row * SIDE + column]!;
    return Math.min(1, (this.#room / count) ** 1.5);
  }
}

/** The share of their light that `dim` leaves to sprites. As an argument, it would be boxed. */
const dimming = { share: 1 };

function dim({ words, count }: SpriteLayer, first: number): void {
  const { share } = dimming;
  if (share === 1) return;
  for (let at = first * RECORD_WORDS; at < count * RECORD_WORDS; at += RECORD_WORDS) {
    if (words[at + SPRITE.cover] === 1) continue;
    words[at + SPRITE.gain]! *= share;
    words[at + SPRITE.cover]! *= share;
  }
}

/** Fades the sprites that a layer has gained since it held `first`. A solid one stays as it is. */
export function dimSince(layer: SpriteLayer, first: number, share: number): void {
  dimming.share = share;
  dim(layer, first);
}
