import type { Feature, FeatureHost, FeaturePainter } from '../../feature.ts';
import { FIRE_SHADERS } from '../../generated/fire.ts';
import type { Pass } from '../../picture/passes.ts';
import { finite } from '../finite.ts';
import { FEATURE_UNIFORMS } from '../layout.ts';
import { FireballList } from './fireball-list.ts';
import { type Corner, FrontList } from './front-list.ts';
import { type FireState, fireTextures, planFire } from './plan.ts';

/** The most seconds by which one picture moves the fire. A longer step would tear it. */
const LONGEST_STEP = 0.1;
const SHORTEST_LIFE = 0.01;

/**
 * Fire, which the frame's fluid carries if it has one. What is set alight in one picture burns on by
 * itself: `fire.ball(x, y, 60)`.
 */
export class Fire implements Feature {
  /** The seconds in which the hottest fire burns out. */
  life = 2;
  /** The speed of its own eddies, in units a second. */
  turbulence = 160;
  /** A steady wind on it, in units a second. A negative y makes it rise. */
  readonly wind = { x: 0, y: 0 };
  /** Multiplies its light. */
  gain = 1;

  // For the renderer.
  readonly #state: FireState = { tier: 'medium', isAlight: false, needsNoise: false, turn: 0 };
  readonly name = 'fire';
  readonly shaders = [FIRE_SHADERS];
  readonly textures = fireTextures(this.#state);
  readonly lists = { fireballs: new FireballList(), fronts: new FrontList() };
  /** The share of `life` that is left of the latest ignition. */
  #left = 0;

  /** Sets a ragged disc alight, at a point relative to the camera. Repeat it in each picture for a steady flame. */
  ball(x: number, y: number, radius: number): FireballList {
    return this.lists.fireballs.add(x, y, radius);
  }

  /**
   * For this picture, a line of fire `distance` outside a closed outline, or inside it if that is
   * negative. It lights what it has just passed, and eddies move it by at most 32 units. A picture has
   * up to four fronts, with 256 corners between them.
   */
  front(outline: readonly Corner[], distance = 0): FrontList {
    return this.lists.fronts.add(outline, distance);
  }

  /** Puts out all that burns. `frame.clear()` does too. */
  clear(): void {
    this.#left = 0;
  }

  begin(): void {
    this.lists.fireballs.count = 0;
    this.lists.fronts.empty();
  }

  plan(passes: Pass[], world: string): void {
    planFire(passes, world, this.#state, this.lists);
  }

  attach(host: FeatureHost): FeaturePainter {
    this.#state.tier = host.tier;
    this.clear();
    return { prepare: (dt) => this.#prepare(host, dt) };
  }

  #prepare({ frame, uniforms, memory }: FeatureHost, dt: number): void {
    const state = this.#state;
    const { fireballs, fronts } = this.lists;
    const isHidden = frame.hiddenParts.has(this.name);
    const ageing = dt / Math.max(SHORTEST_LIFE, finite(this.life));
    const isKept = this.#left > ageing && !isHidden && !frame.isCleared;
    const isLit = !isHidden && (fireballs.count > 0 || fronts.isBurning);
    this.#left = isLit ? 1 : isKept ? this.#left - ageing : 0;
    state.isAlight = this.#left > 0;
    state.needsNoise = state.isAlight && !memory.resources.has('fireNoise');
    state.turn = state.turn ? 0 : 1;

    uniforms[FEATURE_UNIFORMS.fireDt] = Math.min(dt, LONGEST_STEP);
    uniforms[FEATURE_UNIFORMS.fireAgeing] = ageing;
    uniforms[FEATURE_UNIFORMS.fireKept] = Number(isKept);
    uniforms[FEATURE_UNIFORMS.fireWind] = finite(this.wind.x);
    uniforms[FEATURE_UNIFORMS.fireWind + 1] = finite(this.wind.y);
    uniforms[FEATURE_UNIFORMS.fireTurbulence] = finite(this.turbulence);
    uniforms[FEATURE_UNIFORMS.fireGain] = Math.max(0, finite(this.gain));
    fronts.write(uniforms);
  }
}

/** Fire for a frame to take on: `const fire = frame.use(createFire())`. Nothing of it runs while nothing burns. */
export function createFire(): Fire {
  return new Fire();
}
