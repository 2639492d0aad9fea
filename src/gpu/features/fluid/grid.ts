import type { FeatureHost, FeaturePainter } from '../../feature.ts';
import type { Tier } from '../../frame/tiers.ts';
import type { Size } from '../../images/sheet.ts';
import type { Resource } from '../../picture/resources.ts';
import { finite } from '../finite.ts';
import { FEATURE_UNIFORMS as AT } from '../layout.ts';
import type { Fluid } from './fluid.ts';

const CELLS: Resource = { format: 'rgba16float', sampler: 'clamped', isTarget: true, lasts: true };

/** Each has a texel for a cell. `shaders/features/fluid_grid.wgsl` says what they hold. */
export const FLUID_TEXTURES = {
  stirred: CELLS,
  guess: CELLS,
  pressure: CELLS,
  faces: CELLS,
  fluid: CELLS,
};

/** About how many cells each tier has. */
const CELL_COUNT: Record<Tier, number> = { low: 8000, medium: 23_000, high: 36_000 };
/** It steps 30 times a second on any display, and falls behind rather than take a longer step than this. */
const STEP = { least: 0.03, most: 0.1 };
/** A cell's side is a power of this, so that a zoom seldom has the field resampled. */
const CELL_RATIO = 2 ** (1 / 12);
/** A view whose shape changes by this factor, as a phone's does when it is turned, gets a new grid. */
const RESHAPE = 2;

/** The fluid's grid on one renderer: where it lies, and when it steps. */
export class FluidGrid implements FeaturePainter {
  isFlowing = false;
  /** Whether this picture has a step. */
  isStepping = false;
  readonly #fluid: Fluid;
  readonly #host: FeatureHost;
  readonly #size: Size = { width: 0, height: 0 };
  /** Its middle in the world, and the side of a cell, which is 0 until the first step. */
  readonly #place = { x: 0, y: 0, cell: 0 };
  /** Seconds since the last step. */
  #owed = 0;
  #areStirsSpent = false;

  constructor(fluid: Fluid, host: FeatureHost) {
    this.#fluid = fluid;
    this.#host = host;
  }

  prepare(dt: number): void {
    const { frame, gpu, tier, uniforms } = this.#host;
    const { current, runsOn } = this.#fluid;
    const isShown = !frame.hiddenParts.has('fluid');
    this.#fluid.undrawn = 0;
    this.dropSpentStirs();
    this.isFlowing = isShown && gpu.hasHdr && runsOn(tier);
    this.#owed += dt;
    this.isStepping = this.isFlowing && (this.#owed >= STEP.least || this.#place.cell === 0);
    this.#areStirsSpent = this.isStepping || !this.isFlowing;
    if (!this.isFlowing) this.#place.cell = this.#owed = 0;
    if (this.isStepping) this.#step();
    this.#writePlace(AT.fluidCentre, AT.fluidHalf);
    uniforms[AT.fluidCurrent] = isShown ? finite(current.x) : 0;
    uniforms[AT.fluidCurrent + 1] = isShown ? finite(current.y) : 0;
  }

  /** Empties the list of stirs, if a picture has done with them. */
  dropSpentStirs(): void {
    if (this.#areStirsSpent) this.#fluid.lists.stirs.count = 0;
    this.#areStirsSpent = false;
  }

  /** Moves the grid to the camera, by whole cells so that scrolling blurs nothing. */
  #step(): void {
    const { frame, viewport, uniforms } = this.#host;
    const margin = 2 * Math.max(0, finite(frame.motes.margin));
    const width = viewport.view.width + margin;
    const height = viewport.view.height + margin;
    this.#fitShape(width / height);
    this.#writePlace(AT.fluidLastCentre, AT.fluidLastHalf);

    const least = Math.max(width / this.#size.width, height / this.#size.height);
    const cell = CELL_RATIO ** Math.ceil(Math.log(least) / Math.log(CELL_RATIO));
    this.#place.x = cell * Math.round(frame.camera.x / cell);
    this.#place.y = cell * Math.round(frame.camera.y / cell);
    uniforms[AT.fluidCell] = this.#place.cell = cell;
    uniforms[AT.fluidDt] = Math.min(this.#owed, STEP.most);
    uniforms[AT.fluidDrag] = Math.max(0, finite(this.#fluid.drag));
    uniforms[AT.fluidResponse] = finite(this.#fluid.response);
    uniforms[AT.fluidTurbulence] = finite(this.#fluid.turbulence);
    this.#owed = 0;
  }

  #fitShape(aspect: number): void {
    const size = this.#size;
    const shape = Math.min(16, Math.max(1 / 16, aspect));
    const change = (shape * size.height) / size.width;
    if (change < RESHAPE && change > 1 / RESHAPE) return;
    size.height = Math.round(Math.sqrt(CELL_COUNT[this.#host.tier] / shape));
    size.width = Math.round(size.height * shape);
    for (const name in FLUID_TEXTURES) this.#host.memory.setTexture(name, { ...CELLS, ...size });
    this.#place.cell = 0;
  }

  #writePlace(centre: number, half: number): void {
    const { frame, uniforms } = this.#host;
    const { x, y, cell } = this.#place;
    uniforms[centre] = x - frame.camera.x;
    uniforms[centre + 1] = y - frame.camera.y;
    uniforms[half] = (cell * this.#size.width) / 2;
    uniforms[half + 1] = (cell * this.#size.height) / 2;
  }
}
