import type { Frame } from '../frame/frame.ts';
import { KIND, RANGE, UNIFORMS, writeColor } from '../frame/layout.ts';
import type { ParticlePool } from '../particles/pool.ts';
import { layOutSheet } from './atlas.ts';
import type { Size } from './targets.ts';

/** The camera's travel over which each tiling layer repeats. The nebula's are long: it is far off. */
const TILE = { dust: 3072, farSky: 49_152, nearSky: 12_288 };
/** Shader time wraps here, so anything that cycles in a multiple of a quarter hertz stays smooth. */
const TIME_PERIOD = 64;
const SEEDS = 2 ** 24;

const RANGE_FIELDS = [
  'base',
  'size',
  'liveStart',
  'liveCount',
  'bornStart',
  'bornCount',
  'firstBurst',
  'burstCount',
] as const;

/** The shaders' one block of uniforms. Far-out positions and long times are wrapped on the way in. */
export class Uniforms {
  readonly floats = new Float32Array(UNIFORMS.words);
  readonly #integers = new Uint32Array(this.floats.buffer);
  /** What the motes were last laid out for. */
  readonly #seeded = { width: 0, height: 0, kind: -1, count: 0 };

  constructor(textureUp: 1 | -1) {
    this.floats[UNIFORMS.textureUp] = textureUp;
  }

  setAtlas(image: Size): void {
    const sheet = layOutSheet(image);
    this.floats[UNIFORMS.atlasWidth] = image.width;
    sheet.levels.forEach(({ x, y, width, height }, i) => {
      this.#pair(UNIFORMS.atlasLevels + 4 * i, x / sheet.width, y / sheet.height);
      this.#pair(UNIFORMS.atlasLevels + 4 * i + 2, width / sheet.width, height / sheet.height);
    });
  }

  write(frame: Frame, dt: number, pool: ParticlePool, picture: Size, light: Size): void {
    const { floats } = this;
    floats[UNIFORMS.dt] = dt;
    floats[UNIFORMS.time] = frame.time % TIME_PERIOD;
    floats[UNIFORMS.seed] = (floats[UNIFORMS.seed]! + 1) % SEEDS;
    this.#writeView(frame, picture, light);
    this.#writeMotes(frame, pool.motes.liveCount);
    this.#writeNebula(frame);
    this.#writeLook(frame);
    let at = UNIFORMS.ranges;
    for (const range of pool.ranges) {
      for (const field of RANGE_FIELDS) this.#integers[at + RANGE[field]] = range[field];
      at += RANGE.words;
    }
    floats.set(frame.kindWords, UNIFORMS.kinds);
    const row = UNIFORMS.kinds + floats[UNIFORMS.moteKind]! * KIND.words;
    floats.copyWithin(UNIFORMS.mote, row, row + KIND.words);
  }

  #pair(at: number, x: number, y: number): void {
    this.floats[at] = x;
    this.floats[at + 1] = y;
  }

  #writeView({ view, camera, motes }: Frame, picture: Size, light: Size): void {
    this.#pair(UNIFORMS.viewHalf, view.width / 2, view.height / 2);
    this.#pair(UNIFORMS.boxHalf, view.width / 2 + motes.margin, view.height / 2 + motes.margin);
    this.#pair(UNIFORMS.cameraShift, camera.dx, camera.dy);
    this.#pair(UNIFORMS.dustOffset, (camera.x / TILE.dust) % 1, (camera.y / TILE.dust) % 1);
    this.#pair(UNIFORMS.lightSize, light.width, light.height);
    this.floats[UNIFORMS.lightScale] = light.width / view.width;
    this.floats[UNIFORMS.pixel] = view.width / picture.width;
  }

  #writeMotes(frame: Frame, count: number): void {
    const { floats } = this;
    const { motes, view, dustPattern } = frame;
    const kind = frame.rowOf(motes.kind);
    floats[UNIFORMS.moteKind] = kind;
    floats[UNIFORMS.filaments] = motes.filaments;
    writeColor(floats, UNIFORMS.moteColorA, motes.colorA);
    writeColor(floats, UNIFORMS.moteColorB, motes.colorB);
    this.#pair(UNIFORMS.dustShape, dustPattern.cells, dustPattern.curl);
    this.#pair(UNIFORMS.dustShape + 2, dustPattern.facets, dustPattern.threads);
    this.#pair(UNIFORMS.dustLean, dustPattern.leanX, dustPattern.leanY);

    const seeded = this.#seeded;
    const isStale =
      seeded.width !== view.width ||
      seeded.height !== view.height ||
      seeded.kind !== kind ||
      seeded.count === 0 ||
      frame.lists.rebakes.count > 0;
    floats[UNIFORMS.reseed] = Number(isStale);
    seeded.width = view.width;
    seeded.height = view.height;
    seeded.kind = kind;
    seeded.count = count;
  }

  #writeNebula({ backdrop, camera }: Frame): void {
    const { floats } = this;
    for (let row = 0; row < 2; row++) {
      const angle = backdrop.angle + (row * Math.PI) / 2;
      const scale = row === 0 ? backdrop.along : backdrop.across;
      const x = Math.cos(angle) * scale;
      const y = Math.sin(angle) * scale;
      const travel = camera.x * x + camera.y * y;
      this.#pair(UNIFORMS.skyAxes + 2 * row, x, y);
      floats[UNIFORMS.skyOffset + row] = (travel / TILE.farSky) % 1;
      floats[UNIFORMS.skyOffset + 2 + row] = (travel / TILE.nearSky) % 1;
    }
    writeColor(floats, UNIFORMS.nebulaRim, backdrop.nebulaRim);
    floats[UNIFORMS.wisps] = backdrop.wisps;
  }

  #writeLook({ backdrop, post, hiddenParts }: Frame): void {
    const { floats } = this;
    writeColor(floats, UNIFORMS.spaceColor, backdrop.space);
    writeColor(floats, UNIFORMS.nebulaColorA, backdrop.nebulaA);
    writeColor(floats, UNIFORMS.nebulaColorB, backdrop.nebulaB);
    writeColor(floats, UNIFORMS.edgeGlow, backdrop.edgeColor, backdrop.edgeGain);
    floats[UNIFORMS.haze] = backdrop.haze;
    floats[UNIFORMS.vignette] = backdrop.vignette;
    floats[UNIFORMS.compression] = post.compression;
    floats[UNIFORMS.bloom] = hiddenParts.has('bloom') ? 0 : post.bloom;
    floats[UNIFORMS.invert] = post.invert;
  }
}
