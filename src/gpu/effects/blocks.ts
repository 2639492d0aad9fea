import type { Images } from '../images/images.ts';
import { bakeBlock, type Block } from './block.ts';
import type { Emitter } from './emitter.ts';

const isCurrent = (block: Block, images: Images): boolean =>
  [...block.images].every(([name, image]) => images.find(name) === image);

/** Each emitter's block for one frame's images, baked again when one of those is replaced. */
export class Blocks {
  readonly #images: Images;
  readonly #baked = new WeakMap<Emitter, { block: Block; version: number }>();

  constructor(images: Images) {
    this.#images = images;
  }

  /** Throws if the emitter's images are missing, or too large together. */
  require(emitter: Emitter): Block {
    const images = this.#images;
    const known = this.#baked.get(emitter);
    if (known?.version === images.version) return known.block;
    const block =
      known && isCurrent(known.block, images) ? known.block : bakeBlock(emitter, images);
    this.#baked.set(emitter, { block, version: images.version });
    return block;
  }

  /** The same, but an emitter that has lost an image keeps its last block, and is not drawn. */
  get(emitter: Emitter): Block {
    try {
      return this.require(emitter);
    } catch (error) {
      const known = this.#baked.get(emitter);
      if (!known) throw error;
      return (known.block = { ...known.block, page: -1 });
    }
  }
}
