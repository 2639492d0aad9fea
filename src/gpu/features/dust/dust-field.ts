import type { Feature, FeatureHost, FeaturePainter } from '../../feature.ts';
import { writeColor } from '../../frame/layout.ts';
import { RecordList } from '../../frame/record-list.ts';
import { VARIANTS_SHADERS } from '../../generated/variants.ts';
import { FEATURE_UNIFORMS as AT, STRAND_ROW } from '../layout.ts';
import { DUST_MAP, DustMap } from './dust-map.ts';
import { Strands } from './strands.ts';

/** The dust at one point. */
export interface DustSample {
  /** How thick it is, 0..1. */
  density: number;
  /** How much of it has turned to ash, 0..1. */
  burnt: number;
  /** Any smooth height. Strands lie along the lines on which it is level. */
  grain: number;
  /** The current there, up to 254 units a second along each axis. It adds to a fluid's own. */
  currentX: number;
  currentY: number;
}

/** Fills in a sample, which starts as zeros, for a point of the world, whose origin is where the camera began. */
export type DustSampler = (x: number, y: number, sample: DustSample) => void;

/** Dust that a program lays out, in place of `dustPattern`'s. Most motes are then born in strands. */
export class DustField implements Feature {
  /** The glow of burnt dust, as 0xRRGGBB. */
  ashColor = 0x24100c;

  /** A corner of the cells in whose middles it is sampled, in the world. `refresh` after moving it. */
  readonly origin = { x: 0, y: 0 };

  // For the renderer.
  readonly sampler: DustSampler;
  readonly cell: number;
  readonly name = 'dust';
  readonly shaders = [VARIANTS_SHADERS];
  readonly textures = { dustMap: DUST_MAP };
  readonly lists = { strands: new RecordList(STRAND_ROW, 2) };
  #map: DustMap | undefined;

  constructor(sampler: DustSampler, cell: number) {
    if (typeof sampler !== 'function')
      throw new TypeError('createDustField() takes a function of x, y and a sample to fill in.');
    if (!(cell > 0 && cell < Infinity))
      throw new RangeError(`A dust field's cell must be above 0, not ${cell}.`);
    this.sampler = sampler;
    this.cell = cell;
  }

  /** Says that the dust has changed. Otherwise it is sampled again only as the camera moves on. */
  refresh(): void {
    if (this.#map) this.#map.isStale = true;
  }

  plan(): void {
    // The motes' own passes do its work.
  }

  attach(host: FeatureHost): FeaturePainter {
    const map = (this.#map = new DustMap(this, host));
    const strands = new Strands(this.lists.strands, map, host);
    return {
      prepare: (dt) => {
        if (host.frame.hiddenParts.has('dust')) return strands.clear();
        map.prepare();
        strands.prepare(dt);
        writeColor(host.uniforms, AT.ashColor, this.ashColor);
      },
    };
  }
}

/** Dust for a frame to take on with `use`. It is sampled once in each cell, a square of that side. */
export function createDustField(sampler: DustSampler, cell = 32): DustField {
  return new DustField(sampler, cell);
}
