import type { Blocks } from '../effects/blocks.ts';
import type { Emitter } from '../effects/emitter.ts';
import { LAYERS } from '../effects/format.ts';
import { Lane } from './lane.ts';
import { MAX_TABLE_WORDS, Table } from './table.ts';

/** The seconds for which an emitter with no particles keeps its lane and its block. */
const LINGER = 5;

const familyOf = (lane: Lane): Lane[] => [lane, ...lane.children.flatMap(familyOf)];
const isIdle = (lane: Lane, since: number): boolean =>
  lane.usedAt < since && lane.children.every((child) => isIdle(child, since));
const inOrder = ({ depth, emitter }: Lane, other: Lane): number =>
  depth - other.depth || emitter.rank - other.emitter.rank || emitter.index - other.emitter.index;

/** The lanes of the emitters that are in use, and their blocks laid end to end for the GPU. */
export class Lanes {
  /** After `sort`: the wide dots, the other dots, and then the quads from back to front. */
  all: Lane[] = [];
  readonly tables = new Table();
  readonly #roots = new Map<Emitter, Lane>();
  #isSorted = true;
  #sweptAt = 0;
  #imagesVersion = 0;

  /** The lane of an emitter with no parent; undefined if `tables` has no room for a new one. */
  of(emitter: Emitter, blocks: Blocks): Lane | undefined {
    const known = this.#roots.get(emitter);
    if (known) return known;
    const family = familyOf(new Lane(emitter));
    for (const lane of family) lane.block = blocks.get(lane.emitter);
    const words = family.reduce((sum, lane) => sum + lane.block!.words.length, 0);
    if (this.tables.length + words > MAX_TABLE_WORDS) return undefined;
    for (const lane of family) this.#append(lane);
    this.all.push(...family);
    this.#roots.set(emitter, family[0]!);
    this.#isSorted = false;
    return family[0];
  }

  /** Retires idle lanes, and follows kinds that were redefined and images that were replaced. */
  refresh(blocks: Blocks, imagesVersion: number, now: number): void {
    let isStale = now - this.#sweptAt > 1 && this.#sweep(now);
    for (let i = 0; i < this.all.length; i++) {
      const lane = this.all[i]!;
      if (imagesVersion === this.#imagesVersion && !lane.emitter.successor) continue;
      while (lane.emitter.successor) {
        this.#roots.delete(lane.emitter);
        this.#roots.set((lane.emitter = lane.emitter.successor), lane);
      }
      const block = blocks.get(lane.emitter);
      isStale ||= block.words !== lane.block!.words;
      lane.block = block;
    }
    this.#imagesVersion = imagesVersion;
    if (!isStale) return;
    this.tables.empty();
    for (const lane of this.all) this.#append(lane);
  }

  /** Decides which lanes are dots, at so many pixels of the light to a world unit. */
  sort(lightScale: number): void {
    for (let i = 0; i < this.all.length; i++) {
      const lane = this.all[i]!;
      if (lane.count === 0) continue;
      const { emitter } = lane;
      const scale = lightScale * lane.scale;
      const depth = emitter.fitsDots(scale)
        ? -1 - Number(emitter.isWide(scale))
        : LAYERS.indexOf(emitter.spec.layer);
      this.#isSorted &&= depth === lane.depth;
      lane.depth = depth;
    }
    if (!this.#isSorted) this.all.sort(inOrder);
    this.#isSorted = true;
  }

  clear(): void {
    this.all.length = 0;
    this.#roots.clear();
    this.tables.empty();
  }

  /** Returns whether any lane was retired. A family goes as one, as its lanes count in step. */
  #sweep(now: number): boolean {
    this.#sweptAt = now;
    const { size } = this.#roots;
    for (const [emitter, lane] of this.#roots)
      if (isIdle(lane, now - LINGER) && familyOf(lane).every(({ count }) => count === 0))
        this.#roots.delete(emitter);
    if (size === this.#roots.size) return false;
    this.all = [...this.#roots.values()].flatMap(familyOf);
    this.#isSorted = false;
    return true;
  }

  #append(lane: Lane): void {
    const { words } = lane.block!;
    const at = this.tables.extend(words.length);
    this.tables.words.set(words, at);
    lane.address = at / 4;
  }
}
