import { glowOf } from '../effects/block.ts';
import type { Emitter } from '../effects/emitter.ts';
import type { Frame } from '../frame/frame.ts';
import { ATLAS_LEVELS, DUST_TILE, UNIFORM_WORDS, UNIFORMS, writeColor } from '../frame/layout.ts';
import { layOutSheet, type Size } from '../images/sheet.ts';
import type { ParticlePool } from '../particles/pool.ts';
import type { Wants } from './passes.ts';
import type { ViewSizes } from './resources.ts';

/** The camera's travel over which each tiling layer repeats. The nebula's are long: it is far off. */
const TILE = { curl: 2 ** 18, farSky: 49_152, nearSky: 12_288 };
/** Shader time wraps here, so anything that cycles in a multiple of a quarter hertz stays smooth. */
const TIME_PERIOD = 64;
/** The longest step that motes take, in seconds; forces would fling them on a longer one. */
const MAX_MOTE_DT = 0.25;
/** Gathered light is held under this, which a half-float can hold. */
const MAX_LIGHT = 60_000;
const SEEDS = 2 ** 24;

function pair(floats: Float32Array, at: number, x: number, y: number): void {
  floats[at] = x;
  floats[at + 1] = y;
}

/** The shaders' one block of uniforms. Far-out positions and long times are wrapped on the way in. */
export class Uniforms {
  readonly floats = new Float32Array(UNIFORM_WORDS);
  /** The words that features write. */
  readonly featureWords = this.floats.subarray(UNIFORMS.words);
  readonly #integers = new Uint32Array(this.floats.buffer);
  /** What the motes were last laid out for. */
  readonly #seeded = { width: 0, height: 0, kind: -1, count: 0 };
  #moteEmitter: Emitter | undefined;

  constructor(textureUp: 1 | -1) {
    this.floats[UNIFORMS.textureUp] = textureUp;
  }

  /** Describes a page of the atlas. One that is not filtered reads its first level at any size. */
  setPage(number: number, size: Size, isNearest: boolean): void {
    const sheet = layOutSheet(size);
    const at = UNIFORMS.pages + 4 * (1 + ATLAS_LEVELS) * number;
    this.floats[at] = isNearest ? 0 : size.width;
    sheet.levels.forEach(({ x, y, width, height }, i) => {
      pair(this.floats, at + 4 + 4 * i, x / sheet.width, y / sheet.height);
      pair(this.floats, at + 6 + 4 * i, width / sheet.width, height / sheet.height);
    });
  }

  /** `view` is what the picture shows, in world units. With `wants.dust` the motes are laid out afresh. */
  write(
    frame: Frame,
    dt: number,
    pool: ParticlePool,
    view: Size,
    sizes: ViewSizes,
    wants: Wants,
  ): void {
    const { floats } = this;
    floats[UNIFORMS.dt] = dt;
    floats[UNIFORMS.moteDt] = Math.min(dt, MAX_MOTE_DT);
    floats[UNIFORMS.time] = frame.time % TIME_PERIOD;
    floats[UNIFORMS.seed] = (floats[UNIFORMS.seed]! + 1) % SEEDS;
    this.#writeView(frame, view, sizes);
    this.#writeMotes(frame, pool.motes, view, wants.dust);
    this.#writeNebula(frame);
    this.#writeLook(frame);
    floats[UNIFORMS.gatherCompression] = wants.direct ? frame.post.compression : 1 / MAX_LIGHT;
    // A setting that is no number would spoil every pixel that it touches.
    for (let i = 0; i < UNIFORMS.forceScale; i++) if (!Number.isFinite(floats[i])) floats[i] = 0;
    this.#writeParticles(frame, pool);
  }

  #writeView({ camera, motes }: Frame, view: Size, { picture, light }: ViewSizes): void {
    const { floats } = this;
    const margin = Number.isFinite(motes.margin) ? motes.margin : 0;
    pair(floats, UNIFORMS.viewHalf, view.width / 2, view.height / 2);
    pair(floats, UNIFORMS.boxHalf, view.width / 2 + margin, view.height / 2 + margin);
    pair(floats, UNIFORMS.cameraShift, camera.dx, camera.dy);
    pair(floats, UNIFORMS.origin, camera.x % TILE.curl, camera.y % TILE.curl);
    pair(floats, UNIFORMS.dustOffset, (camera.x / DUST_TILE) % 1, (camera.y / DUST_TILE) % 1);
    pair(floats, UNIFORMS.lightSize, light.width, light.height);
    floats[UNIFORMS.lightScale] = light.width / view.width;
    floats[UNIFORMS.pixel] = view.width / picture.width;
  }

  #writeParticles({ forces, obstacles, hiddenParts }: Frame, pool: ParticlePool): void {
    const { plan } = pool;
    const integers = this.#integers;
    const hasForces = forces.count > 0 && !hiddenParts.has('forces');
    this.floats[UNIFORMS.forceScale] = hasForces ? forces.ceiling : 0;
    integers[UNIFORMS.motes] = pool.motes;
    integers[UNIFORMS.wideMotes] = pool.wideMotes;
    integers[UNIFORMS.slots] = plan.slots;
    integers[UNIFORMS.dots] = plan.dots;
    integers[UNIFORMS.wideDots] = plan.wide.count;
    integers[UNIFORMS.bornFirst] = plan.bornFirst;
    integers[UNIFORMS.born] = plan.born;
    integers[UNIFORMS.runs] = plan.runs;
    integers[UNIFORMS.births] = plan.births;
    integers[UNIFORMS.firstObstacle] = obstacles.first;
    integers[UNIFORMS.obstacles] = obstacles.count;
  }

  #writeMotes(frame: Frame, count: number, view: Size, isNewDust: boolean): void {
    const { floats } = this;
    const { motes, dustPattern } = frame;
    const kind = frame.rowOf(motes.kind);
    if (frame.kindEmitters[kind] !== this.#moteEmitter) {
      const { life, lifeSpread, speed, speedSpread, drag, response, flow, ride } =
        frame.kinds[kind]!;
      floats.set([life, lifeSpread, speed, speedSpread], UNIFORMS.moteLaunch);
      floats.set([drag, response, flow, ride], UNIFORMS.moteFlight);
      floats.set(glowOf((this.#moteEmitter = frame.kindEmitters[kind]!)), UNIFORMS.moteGlow);
    }
    floats[UNIFORMS.filaments] = motes.filaments;
    writeColor(floats, UNIFORMS.moteColorA, motes.colorA);
    writeColor(floats, UNIFORMS.moteColorB, motes.colorB);
    pair(floats, UNIFORMS.dustShape, dustPattern.cells, dustPattern.curl);
    pair(floats, UNIFORMS.dustShape + 2, dustPattern.facets, dustPattern.threads);
    pair(floats, UNIFORMS.dustLean, dustPattern.leanX, dustPattern.leanY);

    const seeded = this.#seeded;
    const isStale =
      seeded.width !== view.width ||
      seeded.height !== view.height ||
      seeded.kind !== kind ||
      seeded.count === 0;
    floats[UNIFORMS.reseed] = Number(isStale || isNewDust);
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
