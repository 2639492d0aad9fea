import type { FeatureHost } from '../../feature.ts';
import type { Resource } from '../../picture/resources.ts';
import { FEATURE_UNIFORMS as AT, MAX_CURRENT } from '../layout.ts';
import type { DustField, DustSample } from './dust-field.ts';

/** Density, ash and the current, a texel to a sample. */
export const DUST_MAP: Resource = {
  format: 'rgba8unorm',
  sampler: 'clamped',
  isTarget: false,
  lasts: true,
};

/** Where more cells than this would cross the view, they are taken two or more at a time. */
const ACROSS_VIEW = 96;
/** Shares of the view's longer side: the map's reach past the view, and the camera's travel before it is resampled. */
const BORDER = 0.28;
const SLACK = 0.08;
/** The byte of a current of 0. */
const STILL = 127;

/** The samples of a program's dust round the camera, for the CPU and for the GPU. */
export class DustMap {
  isStale = true;
  /** The distance between two samples. */
  spacing = 0;
  /** The result of the latest `grainAt` or `currentAt`. It is reused, so that they allocate nothing. */
  readonly vector = { x: 0.5, y: 0.5 };
  readonly #field: DustField;
  readonly #host: FeatureHost;
  readonly #sample: DustSample = {
    density: 0.5,
    burnt: 0.5,
    grain: 0.5,
    currentX: 0.5,
    currentY: 0.5,
  };
  readonly #area = { x: 0, y: 0, width: 0, height: 0 };
  /** Its middle, in the world. */
  readonly #centre = { x: 0.5, y: 0.5 };
  #texels = new Uint8ClampedArray();
  #grain = new Float32Array();

  constructor(field: DustField, host: FeatureHost) {
    this.#field = field;
    this.#host = host;
  }

  /** Samples the dust again if it must, and tells the shaders where the map lies. */
  prepare(): void {
    const { frame, uniforms } = this.#host;
    const { camera } = frame;
    const { view } = this.#host.viewport;
    const centre = this.#centre;
    this.#fitView();
    const strayed = Math.max(Math.abs(camera.x - centre.x), Math.abs(camera.y - centre.y));
    if (this.isStale || strayed > Math.max(this.spacing, SLACK * Math.max(view.width, view.height)))
      this.#fill();
    uniforms[AT.dustMapCentre] = centre.x - camera.x;
    uniforms[AT.dustMapCentre + 1] = centre.y - camera.y;
    uniforms[AT.dustMapHalf] = (this.#area.width * this.spacing) / 2;
    uniforms[AT.dustMapHalf + 1] = (this.#area.height * this.spacing) / 2;
  }

  /** The density at the sample nearest to a point of the world. */
  densityAt(point: { x: number; y: number }): number {
    return this.#texels[4 * this.#indexOf(point)]! / 255;
  }

  /** Sets `vector` to the current there. */
  currentAt(point: { x: number; y: number }): void {
    const at = 4 * this.#indexOf(point);
    this.vector.x = (this.#texels[at + 2]! / STILL - 1) * MAX_CURRENT;
    this.vector.y = (this.#texels[at + 3]! / STILL - 1) * MAX_CURRENT;
  }

  /** Sets `vector` to the unit vector along the grain there; +x where that is flat. */
  grainAt(point: { x: number; y: number }): void {
    const at = this.#indexOf(point);
    const { width } = this.#area;
    const x = this.#grain[at + width]! - this.#grain[at - width]!;
    const y = this.#grain[at - 1]! - this.#grain[at + 1]!;
    const length = Math.sqrt(x * x + y * y);
    const isValid = length > 0 && length < Infinity;
    this.vector.x = isValid ? x / length : 1;
    this.vector.y = isValid ? y / length : 0;
  }

  /** The sample nearest to a point, but never one on the edge, so that it has four neighbours. */
  #indexOf({ x, y }: { x: number; y: number }): number {
    const { width, height } = this.#area;
    const column = Math.floor((x - this.#centre.x) / this.spacing + width / 2);
    const row = Math.floor((y - this.#centre.y) / this.spacing + height / 2);
    return (
      Math.min(Math.max(row, 1), height - 2) * width + Math.min(Math.max(column, 1), width - 2)
    );
  }

  #fitView(): void {
    const { viewport, memory } = this.#host;
    const { view } = viewport;
    const { cell } = this.#field;
    const longer = Math.max(view.width, view.height);
    const spacing = cell * Math.ceil(longer / cell / ACROSS_VIEW);
    const width = 4 * Math.ceil((view.width + 2 * BORDER * longer) / spacing / 4 + 0.5);
    const height = 4 * Math.ceil((view.height + 2 * BORDER * longer) / spacing / 4 + 0.5);
    const area = this.#area;
    if (spacing === this.spacing && width === area.width && height === area.height) return;
    this.spacing = spacing;
    area.width = width;
    area.height = height;
    this.#texels = new Uint8ClampedArray(4 * width * height);
    this.#grain = new Float32Array(width * height);
    memory.setTexture('dustMap', { ...DUST_MAP, width, height });
    this.isStale = true;
  }

  #fill(): void {
    const { frame, gpu } = this.#host;
    const { spacing } = this;
    const { origin, sampler } = this.#field;
    const { width, height } = this.#area;
    const sample = this.#sample;
    const texels = this.#texels;
    this.#centre.x = origin.x + spacing * Math.round((frame.camera.x - origin.x) / spacing);
    this.#centre.y = origin.y + spacing * Math.round((frame.camera.y - origin.y) / spacing);
    const left = this.#centre.x - (spacing * (width - 1)) / 2;
    const top = this.#centre.y - (spacing * (height - 1)) / 2;
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        sample.density = sample.burnt = sample.grain = sample.currentX = sample.currentY = 0;
        sampler(left + spacing * column, top + spacing * row, sample);
        texels[4 * at] = 255 * sample.density;
        texels[4 * at + 1] = 255 * sample.burnt;
        texels[4 * at + 2] = STILL * (1 + (sample.currentX || 0) / MAX_CURRENT);
        texels[4 * at + 3] = STILL * (1 + (sample.currentY || 0) / MAX_CURRENT);
        this.#grain[at] = sample.grain;
      }
    }
    gpu.writeTexture('dustMap', texels, width, this.#area);
    this.isStale = false;
  }
}
