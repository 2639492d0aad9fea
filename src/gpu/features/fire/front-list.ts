import { StyledList } from '../../frame/record-list.ts';
import { EDGE, EDGE_ROW, FEATURE_UNIFORMS } from '../layout.ts';
import { FLAME_COLOR } from './fireball-list.ts';

/** A corner of a front's outline, relative to the camera. */
export interface Corner {
  readonly x: number;
  readonly y: number;
}

/** One to each channel of a texture. */
const MAX_FRONTS = 4;

/** The fronts of one picture, as the edges of their outlines. The methods after `add` restyle the latest. */
export class FrontList extends StyledList {
  /** Four numbers each, and a fifth that a dropped front is written to. */
  readonly #ends = new Float32Array(MAX_FRONTS + 1);
  readonly #distances = new Float32Array(MAX_FRONTS + 1);
  readonly #heats = new Float32Array(MAX_FRONTS + 1);
  readonly #colors = new Float32Array(MAX_FRONTS + 1);
  #fronts = 0;
  #latest = 0;

  constructor() {
    super(EDGE_ROW, 1);
  }

  /** Whether any front sets anything alight. */
  get isBurning(): boolean {
    for (let i = 0; i < this.#fronts; i++) if (this.#heats[i]! > 0) return true;
    return false;
  }

  empty(): void {
    this.count = this.#fronts = 0;
  }

  /** A front that is malformed, or that does not fit, is dropped whole. */
  add(outline: readonly Corner[], distance: number): this {
    let sum = distance;
    for (let i = 0; i < outline.length; i++) sum += outline[i]!.x + outline[i]!.y;
    const isSound = outline.length > 0 && Number.isFinite(Math.fround(sum));
    this.#latest = MAX_FRONTS;
    if (!isSound) this.unsound++;
    if (!isSound || this.#fronts === MAX_FRONTS || this.count + outline.length > this.capacity) {
      this.dropped++;
      return this;
    }
    for (let i = 0; i < outline.length; i++) {
      const start = outline[i]!;
      const end = outline[(i + 1) % outline.length]!;
      this.open().pair(EDGE.start, start.x, start.y).pair(EDGE.end, end.x, end.y);
    }
    this.#latest = this.#fronts++;
    this.#ends[this.#latest] = this.count;
    this.#distances[this.#latest] = distance;
    return this.tint(FLAME_COLOR);
  }

  /** Its colour, 0xRRGGBB, and its heat. At 0 it lights nothing, but still holds back what it has lit. */
  tint(color: number, heat = 1): this {
    this.#colors[this.#latest] = color || 0;
    this.#heats[this.#latest] = Math.min(Math.max(heat, 0), 2) || 0;
    return this;
  }

  /** Writes the fronts into the features' uniforms. */
  write(uniforms: Float32Array): void {
    uniforms[FEATURE_UNIFORMS.firstEdge] = this.first;
    for (let i = 0; i < MAX_FRONTS; i++) {
      uniforms[FEATURE_UNIFORMS.frontEnds + i] = i < this.#fronts ? this.#ends[i]! : this.count;
      if (i >= this.#fronts) continue;
      if (this.#distances[i]! >= 0) uniforms[FEATURE_UNIFORMS.outwardFronts]!++;
      uniforms[FEATURE_UNIFORMS.frontDistances + i] = this.#distances[i]!;
      uniforms[FEATURE_UNIFORMS.frontHeats + i] = this.#heats[i]!;
      uniforms[FEATURE_UNIFORMS.frontColors + i] = this.#colors[i]!;
    }
  }
}
