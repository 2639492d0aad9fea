import type { Feature, FeatureHost, FeaturePainter } from '../../feature.ts';
import { RECORD_WORDS } from '../../frame/layout.ts';
import type { Tier } from '../../frame/tiers.ts';
import { LIGHTS_SHADERS } from '../../generated/lights.ts';
import { VARIANTS_SHADERS } from '../../generated/variants.ts';
import type { Pass } from '../../picture/passes.ts';
import { type Resource, shrunkTo, target } from '../../picture/resources.ts';
import { FEATURE_UNIFORMS, LIGHT, MAX_LIGHTS, SHADOW_BEARINGS } from '../layout.ts';
import { type TierOptions, tierTest } from '../least-tier.ts';
import { blankQuads, insertBefore } from '../passes.ts';
import { LightList } from './light-list.ts';

const MAX_HAZE = 100;

const TEXTURES: Record<string, Resource> = {
  shadows: {
    ...target('r16float', () => ({ width: SHADOW_BEARINGS, height: MAX_LIGHTS })),
    sampler: 'tiled',
  },
  lightColors: target('rgba16float', ({ picture }) => shrunkTo(picture, 320 * 180)),
  lightDirections: target('rgba16float', ({ picture }) => shrunkTo(picture, 160 * 90)),
};

/**
 * Lights that fall on particles, motes, chrome and images with a normal map, and that the frame's
 * obstacles shade. Add them anew for each picture: `lights.add(x, y, 300).tint(0xffaa40, 2)`.
 */
export class Lights implements Feature {
  /** How brightly the air itself is lit, which shows the shadows. */
  haze = 0.1;

  // For the renderer.
  readonly name = 'lights';
  readonly shaders = [VARIANTS_SHADERS, LIGHTS_SHADERS];
  readonly textures = TEXTURES;
  readonly lists = { lights: new LightList() };
  readonly runsOn: (tier: Tier) => boolean;
  #isLit = false;
  #hasShadows = false;

  constructor(options: TierOptions) {
    this.runsOn = tierTest(options);
  }

  /** Adds a white light at a point relative to the camera, which has faded to nothing at `radius`. Up to 32 fit. */
  add(x: number, y: number, radius: number): LightList {
    return this.lists.lights.add(x, y, radius);
  }

  begin(): void {
    this.lists.lights.count = 0;
  }

  plan(passes: Pass[], world: string): void {
    const records = this.lists.lights;
    const when = (): boolean => this.#isLit;
    const hasShadows = (): boolean => this.#hasShadows;
    const hasHaze = (): boolean => this.#isLit && this.haze > 0;
    const part = this.name;
    insertBefore(
      passes,
      'emit',
      {
        name: 'shadows',
        part,
        draws: [
          { shader: 'shadows', target: 'shadows', blend: 'replace', records, when: hasShadows },
        ],
      },
      {
        name: 'lights',
        part,
        draws: [
          { shader: 'light_colors', target: 'lightColors', blend: 'add', records, when },
          { shader: 'light_directions', target: 'lightDirections', blend: 'add', records, when },
        ],
      },
    );
    insertBefore(passes, 'quads', {
      name: 'haze',
      part,
      draws: [
        { shader: 'haze', target: world, blend: 'over', records: blankQuads(1), when: hasHaze },
      ],
    });
  }

  attach({ frame, tier, uniforms, viewport }: FeatureHost): FeaturePainter {
    const runs = this.runsOn(tier);
    return {
      prepare: () => {
        this.#isLit =
          runs &&
          !frame.hiddenParts.has(this.name) &&
          this.#bound(uniforms, 0, viewport.view.width / 2) &&
          this.#bound(uniforms, 1, viewport.view.height / 2);
        this.#hasShadows = this.#isLit && frame.obstacles.count > 0;
        if (!this.#isLit) uniforms[FEATURE_UNIFORMS.litHalf] = 0;
        uniforms[FEATURE_UNIFORMS.lightHaze] = Math.min(this.haze, MAX_HAZE);
      },
    };
  }

  /** Writes how far the lights reach within the view along one axis, and says whether they reach it at all. */
  #bound(uniforms: Float32Array, axis: 0 | 1, edge: number): boolean {
    const { words, count } = this.lists.lights;
    let least = edge;
    let most = -edge;
    for (let at = 0; at < count * RECORD_WORDS; at += RECORD_WORDS) {
      const middle = words[at + LIGHT.centre + axis]!;
      const radius = words[at + LIGHT.radius]!;
      if (radius === 0 || Math.abs(middle) - radius >= edge) continue;
      least = Math.max(-edge, Math.min(least, middle - radius));
      most = Math.min(edge, Math.max(most, middle + radius));
    }
    uniforms[FEATURE_UNIFORMS.litCentre + axis] = (least + most) / 2;
    uniforms[FEATURE_UNIFORMS.litHalf + axis] = (most - least) / 2;
    return least < most;
  }
}

/** Lights for a frame to take on: `const lights = frame.use(createLights())`. Nothing runs while none is in view. */
export function createLights(options: TierOptions = {}): Lights {
  return new Lights(options);
}
