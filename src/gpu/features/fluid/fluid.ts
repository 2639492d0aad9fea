import type { Feature, FeatureHost, FeaturePainter } from '../../feature.ts';
import type { Tier } from '../../frame/tiers.ts';
import { FLUID_SHADERS } from '../../generated/fluid.ts';
import { VARIANTS_SHADERS } from '../../generated/variants.ts';
import type { Draw, Pass } from '../../picture/passes.ts';
import { FLUID_ROW } from '../layout.ts';
import { type TierOptions, tierTest } from '../least-tier.ts';
import { insertBefore } from '../passes.ts';
import { FLUID_TEXTURES, FluidGrid } from './grid.ts';
import { StirList } from './stir-list.ts';

/** Stirs are dropped after this many pictures that were never drawn, so that they do not pile up. */
const MAX_UNDRAWN = 8;

/**
 * A fluid that fills the view and `motes.margin` round it. The frame's forces stir it and its
 * obstacles part it, and a particle with a `ride` is carried by it. Positions are relative to the camera.
 */
export class Fluid implements Feature {
  /** The flow that it settles to, in units a second. */
  readonly current = { x: 0, y: 0 };
  /** A disturbance fades by a factor of e in 1 ÷ `drag` seconds. */
  drag = 0.32;
  /** The share of the frame's forces that it feels. */
  response = 1;
  /** How strongly small eddies are kept turning; 0 lets it run smooth. */
  turbulence = 1;

  // For the renderer.
  readonly name = 'fluid';
  readonly shaders = [VARIANTS_SHADERS, FLUID_SHADERS];
  readonly textures = FLUID_TEXTURES;
  readonly lists = { stirs: new StirList(FLUID_ROW, 1) };
  readonly runsOn: (tier: Tier) => boolean;
  /** @internal The pictures that have been begun since one was drawn. */
  undrawn = 0;
  #grid: FluidGrid | undefined;

  constructor(options: TierOptions) {
    this.runsOn = tierTest(options);
  }

  /** Whether it flowed in the last picture. Where it does not, riders follow the current alone. */
  get isFlowing(): boolean {
    return this.#grid?.isFlowing ?? false;
  }

  /** Plants an eddy that is fastest at `radius`, with that speed: clockwise when positive. */
  vortex(x: number, y: number, radius: number, speed: number): void {
    this.#stir(x, y, radius).spin(speed);
  }

  /** Adds a velocity to a round patch, which then travels as a pair of eddies. */
  jet(x: number, y: number, radius: number, vx: number, vy: number): void {
    this.#stir(x, y, radius).velocity(vx, vy);
  }

  /** Swells a round patch for a moment, by about `strength` times its area. Below 0 it draws in. */
  blast(x: number, y: number, radius: number, strength = 1): void {
    this.#stir(x, y, radius).blast(strength);
  }

  begin(dx: number, dy: number): void {
    this.#grid?.dropSpentStirs();
    if (++this.undrawn > MAX_UNDRAWN) this.lists.stirs.count = 0;
    this.lists.stirs.shift(dx, dy);
  }

  plan(passes: Pass[]): void {
    const steps = (): boolean => this.#grid?.isStepping ?? false;
    const pass = (shader: string, target: string, source?: string): Draw => ({
      shader: `fluid_${shader}`,
      target,
      source,
      blend: 'replace',
      when: steps,
    });
    const quads = (shader: string, records: Draw['records']): Draw => ({
      ...pass(shader, 'stirred'),
      blend: 'add',
      records,
    });
    const sweeps = [
      pass('relax', 'pressure', 'guess'),
      pass('relax', 'guess', 'pressure'),
    ] as const;
    insertBefore(
      passes,
      'emit',
      {
        name: 'fluid advect',
        part: 'fluid',
        draws: [
          pass('advect', 'stirred'),
          quads('stirs', this.lists.stirs),
          quads('obstacles', 'obstacles'),
        ],
      },
      {
        name: 'fluid pressure',
        part: 'fluid',
        draws: [pass('divergence', 'guess'), ...sweeps, sweeps[0]],
      },
      {
        name: 'fluid project',
        part: 'fluid',
        draws: [pass('project', 'faces'), pass('centre', 'fluid')],
      },
    );
  }

  attach(host: FeatureHost): FeaturePainter {
    return (this.#grid = new FluidGrid(this, host));
  }

  #stir(x: number, y: number, radius: number): StirList {
    this.#grid?.dropSpentStirs();
    return this.lists.stirs.add(x, y, radius);
  }
}

/** A fluid for a frame to take on: `const fluid = frame.use(createFluid())`. */
export function createFluid(options: TierOptions = {}): Fluid {
  return new Fluid(options);
}
