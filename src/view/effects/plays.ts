import { lerp, type Point } from '../../engine/index.ts';
import type { Frame, ParticleBudget, Play } from '../../gpu/index.ts';
import { mixColor } from '../color.ts';
import { GAME_EFFECTS } from './data/index.ts';
import { fitEffect, type Fitted } from './fit.ts';

/** The name of one of the game's effects. */
export type EffectName = keyof typeof GAME_EFFECTS;

/** What `Plays` reads of the easel. */
interface Setting {
  readonly frame: Frame;
  readonly budget: ParticleBudget;
  readonly richness: number;
  readonly intensity: number;
  readonly thinning: number;
  readonly glare: number;
  readonly dt: number;
  readonly isFresh: boolean;
  readonly isAfterGap: boolean;
}

/** A play that goes on for as long as it is asked for in every picture. */
interface Stream {
  play: Play;
  /** The last picture that asked for it. */
  picture: number;
}

/** The views' worth of smoke that may be drawn in a picture, on average, from the least tier to the greatest. */
const SMOKE_VIEWS = { least: 0.2, most: 1.2 };
/** The seconds of that allowance that can be saved up. */
const SMOKE_SAVED = 2;
/** No one cloud costs more than this many times those savings. */
const LARGEST_CLOUD = 5;
/** The share of a cloud's puffs that the least tier gets. */
const LEAST_PUFFS = 0.55;
/** Smoke that would be thinned below this share is left out. */
const LEAST_SMOKE = 0.4;
/** Flames are a flash, and are left out of a blast that has less than this of its light. */
const LEAST_GLARE = 0.3;
/** These have their smoke whatever was drawn before, and later ones wait for it. */
const RARE = new Set<EffectName>(['bossDeath', 'bossPhase', 'shipDeath']);
/** While no picture is drawn for this many seconds, nothing is started: it would only pile up. */
const UNDRAWN = 2;

/** Plays the game's effects, fitted to the tier and to the player's intensity. Places are relative to the camera. */
export class Plays {
  readonly #easel: Setting;
  readonly #fitted = new Map<EffectName, Fitted>();
  readonly #streams = new Map<EffectName, Stream[]>();
  readonly #allStreams: Stream[] = [];
  readonly #options = { angle: 0.5, scale: 0.5, speed: 0.5, color: 0, amount: 0.5 };
  #budget: ParticleBudget | undefined;
  #picture = 0;
  /** The share of the smoke's allowance that is left. A large cloud may take it below 0. */
  #smokeLeft = 1;

  constructor(easel: Setting) {
    this.#easel = easel;
  }

  /** Starts a picture, in which no stream flows until it is asked for. */
  advance(): void {
    const { budget, dt, isFresh, isAfterGap } = this.#easel;
    if (budget !== this.#budget) {
      this.#budget = budget;
      this.#fitted.clear();
      this.#streams.clear();
      for (const { play } of this.#allStreams.splice(0)) play.stop();
    }
    // Skipping a number breaks every stream, so that none is laid along a leap.
    this.#picture += isFresh || isAfterGap ? 2 : 1;
    this.#smokeLeft = isFresh ? 1 : Math.min(1, this.#smokeLeft + dt / SMOKE_SAVED);
    for (let i = 0; i < this.#allStreams.length; i++) this.#allStreams[i]!.play.amount = 0;
  }

  /** Plays an effect once, in a colour. It reaches `scale` times as far, with `amount` times the sparks. */
  fire(name: EffectName, at: Point & { color: number }, scale = 1, amount = 1, angle = 0): void {
    const { frame, intensity, thinning, glare } = this.#easel;
    if (frame.dt > UNDRAWN) return;
    const { lights, wreckage, flames, fill } = this.#fit(name);
    const options = this.#options;
    const x = frame.camera.x + at.x;
    const y = frame.camera.y + at.y;
    options.angle = angle;
    options.scale = 1;
    options.speed = scale;
    options.color = at.color;
    options.amount = amount * intensity * thinning;
    frame.fire(lights, x, y, options);

    const share = RARE.has(name) ? 1 : Math.min(2 * this.#smokeLeft, thinning);
    if (fill === 0 || share < LEAST_SMOKE) return;
    options.scale = scale;
    options.speed = 1;
    options.color = 0xffffff;
    const cost = (fill * scale * scale) / this.#smokeAllowance;
    const puffs = share * intensity * lerp(LEAST_PUFFS, 1, Math.sqrt(this.#easel.richness));
    options.amount = Math.min(puffs, LARGEST_CLOUD / cost);
    this.#smokeLeft -= cost * options.amount;
    if (wreckage) frame.fire(wreckage, x, y, options);
    options.color = mixColor(0, at.color, glare);
    if (flames && glare > LEAST_GLARE) frame.fire(flames, x, y, options);
  }

  /** Keeps the `index`-th stream of an effect flowing through this picture, and returns it to be restyled. */
  stream(name: EffectName, index: number, at: Point, angle: number): Play {
    const { frame, intensity, isAfterGap } = this.#easel;
    if (!this.#streams.has(name)) this.#streams.set(name, []);
    const stream = (this.#streams.get(name)![index] ??= this.#open(name));
    if (stream.play.isDone) Object.assign(stream, this.#start(name));
    const { play } = stream;
    play.x = frame.camera.x + at.x;
    play.y = frame.camera.y + at.y;
    if (stream.picture < this.#picture - 1) play.jump(play.x, play.y);
    stream.picture = this.#picture;
    play.angle = angle;
    play.amount = isAfterGap ? 0 : intensity;
    return play;
  }

  get #smokeAllowance(): number {
    const { frame, richness } = this.#easel;
    const views = lerp(SMOKE_VIEWS.least, SMOKE_VIEWS.most, Math.min(1, richness));
    return views * frame.view.width * frame.view.height * SMOKE_SAVED;
  }

  #open(name: EffectName): Stream {
    this.#allStreams.push(this.#start(name));
    return this.#allStreams.at(-1)!;
  }

  #start(name: EffectName): Stream {
    return { play: this.#easel.frame.play(this.#fit(name).lights), picture: -1 };
  }

  #fit(name: EffectName): Fitted {
    if (!this.#fitted.has(name))
      this.#fitted.set(name, fitEffect(GAME_EFFECTS[name], this.#easel.budget));
    return this.#fitted.get(name)!;
  }
}
