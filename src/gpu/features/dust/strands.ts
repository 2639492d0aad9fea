import type { FeatureHost } from '../../feature.ts';
import { RECORD_WORDS } from '../../frame/layout.ts';
import type { RecordList } from '../../frame/record-list.ts';
import { FEATURE_UNIFORMS as AT, STRAND } from '../layout.ts';
import type { DustMap } from './dust-map.ts';

/** The number of strands is this times the square root of the budget's motes, so each gains motes too. */
const STRANDS_PER_ROOT = 0.68;
/** The share of the motes that are in no strand. */
const LOOSE = 0.12;
/** In seconds. */
const LIFE = { least: 4, most: 8 };
/** This and `MARGIN` are shares of the square root of the view's area. */
const LENGTH = { least: 0.24, most: 0.56 };
const MARGIN = 0.2;
/** The chance that a strand takes a spot with no dust, and the spots that it tries. */
const THIN_CHANCE = 0.3;
const TRIES = 12;
/** The motes with which strands may be at their widest. */
const SOFT_MOTES = 250_000;
/** A strand has up to a thread for so many of its motes. */
const THREAD_MOTES = 280;
const MAX_THREADS = 6;
/** Half a strand ends where the cosine of its turn falls below this: one curve cannot follow more. */
const SHARPEST = 0.55;
/** The steps in which each half of a strand is traced. */
const STRIDES = 8;

/** Where a strand's middle has drifted to, in the world. */
interface Strand {
  x: number;
  y: number;
  age: number;
  life: number;
}

/** Decides when and where each strand of motes is born. One that leaves the view comes in on the other side. */
export class Strands {
  readonly #list: RecordList;
  readonly #map: DustMap;
  readonly #host: FeatureHost;
  readonly #strands: Strand[];
  /** Half the size of the box that they live in. */
  readonly #box = { x: 0.5, y: 0.5 };
  readonly #walker = { x: 0.5, y: 0.5 };
  /** The pattern that they were laid out with; undefined while there are none. */
  #pattern: object | undefined;
  #scale = 0.5;
  #seed = 1;

  constructor(list: RecordList, map: DustMap, host: FeatureHost) {
    this.#list = list;
    this.#map = map;
    this.#host = host;
    const count = Math.min(list.capacity, STRANDS_PER_ROOT * Math.sqrt(host.pool.budget.motes));
    this.#strands = Array.from({ length: count }, () => ({ x: 0.5, y: 0.5, age: 0.5, life: 0.5 }));
  }

  /** Leaves every mote loose, until the next `prepare`. */
  clear(): void {
    this.#list.count = 0;
    this.#pattern = undefined;
  }

  prepare(dt: number): void {
    const { frame, pool, viewport, uniforms } = this.#host;
    if (pool.motes === 0) return this.clear();
    const { view } = viewport;
    const box = this.#box;
    this.#scale = Math.sqrt(view.width * view.height);
    box.x = view.width / 2 + MARGIN * this.#scale;
    box.y = view.height / 2 + MARGIN * this.#scale;
    const hasLeapt = Math.abs(frame.camera.dx) > box.x || Math.abs(frame.camera.dy) > box.y;
    const isFresh = hasLeapt || frame.dustPattern !== this.#pattern;
    this.#pattern = frame.dustPattern;

    const count = (this.#list.count = uniforms[AT.strands] = this.#strands.length);
    uniforms[AT.moteGroups] = Math.ceil(count / (1 - LOOSE));
    for (let i = 0; i < count; i++) {
      const strand = this.#strands[i]!;
      this.#map.currentAt(strand);
      strand.x += this.#map.vector.x * dt;
      strand.y += this.#map.vector.y * dt;
      strand.age += dt;
      this.#list.words[i * RECORD_WORDS + STRAND.isNew] = 0;
      this.#renew(strand, i * RECORD_WORDS, isFresh);
    }
  }

  /** A number in 0..1. They are the same in every run, so that pictures repeat. */
  #random(): number {
    return (this.#seed = (this.#seed * 16_807) % 0x7fff_ffff) / 0x7fff_ffff;
  }

  /** One that has aged out fades in anywhere. Any other is born in mid-life, where none sees it appear. */
  #renew(strand: Strand, at: number, isFresh: boolean): void {
    const { camera } = this.#host.frame;
    const box = this.#box;
    const x = strand.x - camera.x;
    const y = strand.y - camera.y;
    const leftByX = !isFresh && Math.abs(x) > box.x;
    const leftByY = !isFresh && !leftByX && Math.abs(y) > box.y;
    const isGrown = isFresh || leftByX || leftByY;
    if (!isGrown && strand.age < strand.life) return;
    for (let i = 0; i < TRIES; i++) {
      strand.x = camera.x + box.x * (leftByX ? wrapped(x / box.x) : 2 * this.#random() - 1);
      strand.y = camera.y + box.y * (leftByY ? wrapped(y / box.y) : 2 * this.#random() - 1);
      if (this.#random() < THIN_CHANCE + this.#map.densityAt(strand)) break;
    }
    strand.life = LIFE.least + (LIFE.most - LIFE.least) * this.#random();
    strand.age = isGrown ? strand.life * this.#random() : 0;
    this.#write(strand, at);
  }

  #write(strand: Strand, at: number): void {
    const { words } = this.#list;
    const length = this.#scale * (LENGTH.least + (LENGTH.most - LENGTH.least) * this.#random());
    // With few motes, a soft strand would be only a scatter of dots.
    const softness = Math.min(1, this.#host.pool.motes / SOFT_MOTES) * this.#random() ** 3;
    words[at + STRAND.isNew] = 1;
    words[at + STRAND.age] = strand.age;
    words[at + STRAND.life] = strand.life;
    words[at + STRAND.width] = this.#scale * (0.0005 + 0.01 * softness);
    words[at + STRAND.shade] = 0.45 + 0.55 * this.#random();
    words[at + STRAND.hue] = 0.9 * (this.#random() - 0.5);
    const mostThreads = this.#host.pool.motes / this.#strands.length / THREAD_MOTES;
    words[at + STRAND.threads] =
      1 + Math.floor(Math.min(MAX_THREADS, mostThreads) * this.#random());
    words[at + STRAND.gap] = this.#scale * (0.004 + 0.006 * this.#random());
    this.#trace(strand, -length, at + STRAND.start, at + STRAND.early);
    this.#trace(strand, length, at + STRAND.end, at + STRAND.late);
  }

  /** Follows the grain for up to half of `length`, and writes the end that it reaches and that end's handle. */
  #trace(strand: Strand, length: number, end: number, handle: number): void {
    const { words } = this.#list;
    const { camera } = this.#host.frame;
    const { vector } = this.#map;
    const walker = this.#walker;
    const stride = length / 2 / STRIDES;
    walker.x = strand.x;
    walker.y = strand.y;
    this.#map.grainAt(walker);
    const { x: firstX, y: firstY } = vector;
    let strides = 0;
    for (; strides < STRIDES && vector.x * firstX + vector.y * firstY > SHARPEST; strides++) {
      this.#map.grainAt(walker);
      const { x, y } = vector;
      walker.x += (stride * x) / 2;
      walker.y += (stride * y) / 2;
      this.#map.grainAt(walker);
      walker.x += stride * (vector.x - x / 2);
      walker.y += stride * (vector.y - y / 2);
    }
    words[end] = walker.x - camera.x;
    words[end + 1] = walker.y - camera.y;
    words[handle] = words[end]! - (vector.x * stride * strides) / 1.5;
    words[handle + 1] = words[end + 1]! - (vector.y * stride * strides) / 1.5;
  }
}

/** Into -1..1. */
const wrapped = (share: number): number => share - 2 * Math.round(share / 2);
