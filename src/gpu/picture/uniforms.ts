import type { Frame } from '../frame/frame.ts';
import { KIND, RANGE, UNIFORMS, writeColor } from '../frame/layout.ts';
import type { ParticlePool } from '../particles/pool.ts';
import type { Range } from '../particles/ring.ts';
import { layOutSheet } from './atlas.ts';
import type { Size } from './targets.ts';

/** The camera's travel over which each tiling layer repeats. The nebula's are long: it is far off. */
const TILE = { dust: 3072, farSky: 49_152, nearSky: 12_288 };
/** Shader time wraps here, so anything that cycles in a multiple of a quarter hertz stays smooth. */
const TIME_PERIOD = 64;
const SEEDS = 2 ** 24;

function writeRange(integers: Uint32Array, at: number, range: Range): void {
  integers[at + RANGE.base] = range.base;
  integers[at + RANGE.size] = range.size;
  integers[at + RANGE.liveStart] = range.liveStart;
  integers[at + RANGE.liveCount] = range.liveCount;
  integers[at + RANGE.bornStart] = range.bornStart;
  integers[at + RANGE.bornCount] = range.bornCount;
  integers[at + RANGE.firstBurst] = range.firstBurst;
  integers[at + RANGE.burstCount] = range.burstCount;
}

function pair(floats: Float32Array, at: number, x: number, y: number): void {
  floats[at] = x;
  floats[at + 1] = y;
}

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
      pair(this.floats, UNIFORMS.atlasLevels + 4 * i, x / sheet.width, y / sheet.height);
      pair(
        this.floats,
        UNIFORMS.atlasLevels + 4 * i + 2,
        width / sheet.width,
        height / sheet.height,
      );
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
    for (let i = 0; i < pool.ranges.length; i++)
      writeRange(this.#integers, UNIFORMS.ranges + i * RANGE.words, pool.ranges[i]!);
    floats.set(frame.kindWords, UNIFORMS.kinds);
    const row = UNIFORMS.kinds + floats[UNIFORMS.moteKind]! * KIND.words;
    floats.copyWithin(UNIFORMS.mote, row, row + KIND.words);
  }

  #writeView({ view, camera, motes }: Frame, picture: Size, light: Size): void {
    pair(this.floats, UNIFORMS.viewHalf, view.width / 2, view.height / 2);
    pair(
      this.floats,
      UNIFORMS.boxHalf,
      view.width / 2 + motes.margin,
      view.height / 2 + motes.margin,
    );
    pair(this.floats, UNIFORMS.cameraShift, camera.dx, camera.dy);
    pair(this.floats, UNIFORMS.dustOffset, (camera.x / TILE.dust) % 1, (camera.y / TILE.dust) % 1);
    pair(this.floats, UNIFORMS.lightSize, light.width, light.height);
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
    pair(this.floats, UNIFORMS.dustShape, dustPattern.cells, dustPattern.curl);
    pair(this.floats, UNIFORMS.dustShape + 2, dustPattern.facets, dustPattern.threads);
    pair(this.floats, UNIFORMS.dustLean, dustPattern.leanX, dustPattern.leanY);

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
      pair(this.floats, UNIFORMS.skyAxes + 2 * row, x, y);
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
