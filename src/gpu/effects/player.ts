import { BIRTH, CARRIER } from '../frame/layout.ts';
import type { Births } from '../particles/births.ts';
import type { Blocks } from './blocks.ts';
import { emittersOf, isDefined } from './define.ts';
import type { Emitter } from './emitter.ts';
import type { Effect } from './format.ts';
import { type Play, Playing, type PlayOptions } from './play.ts';
import { type Emit, Track } from './track.ts';

/** What the player reads of its frame. */
interface Clock {
  readonly time: number;
  readonly dt: number;
  readonly camera: { readonly x: number; readonly y: number };
  readonly hiddenEffects: ReadonlySet<string>;
}

/** A play, with a track for each emitter that has no parent. */
interface Playback {
  readonly play: Playing;
  readonly tracks: readonly Track[];
  /** Where it goes when it is done, if nobody holds its handle. */
  readonly spares: Playback[] | undefined;
  isEmitting: boolean;
}

/** Effects that are told apart by their JSON are remembered, up to this many. */
const REMEMBERED = 256;
/** A particle names its carrier in 16 bits. */
const MAX_CARRIERS = 2 ** 16;
const TAU = 2 * Math.PI;

function withSource(effect: Effect, { text, image }: PlayOptions): Effect {
  const emitters = effect.emitters.map((emitter) => {
    const { shape } = emitter;
    if (shape?.type !== 'text' && shape?.type !== 'image') return emitter;
    const source =
      image === undefined
        ? { type: 'text' as const, text: text! }
        : { type: 'image' as const, image };
    const kept = shape.type === source.type ? shape : { step: shape.step };
    return { ...emitter, shape: { ...kept, ...source } };
  });
  return { ...effect, emitters };
}

function makePlayback(emitters: readonly Emitter[], spares: Playback[] | undefined): Playback {
  const tracks = emitters.filter(({ parent }) => !parent).map((emitter) => new Track(emitter));
  return { play: new Playing(), tracks, spares, isEmitting: true };
}

/** The effects that a frame is playing. It holds nothing of the GPU's, so it outlasts a renderer. */
export class Player {
  /** How each play with particles in emitter space has moved, as `CARRIER` records. */
  readonly carriers: number[] = [];
  /** Plays that were refused, and pictures in which one was left out for a number of no use. */
  dropped = 0;
  readonly #clock: Clock;
  readonly #blocks: Blocks;
  readonly #byIdentity = new WeakMap<Effect, Emitter[]>();
  readonly #byJson = new Map<string, Emitter[]>();
  /** The first `#count` are playing. It keeps its length, as growing again would make garbage. */
  readonly #live: (Playback | undefined)[] = [];
  #count = 0;
  readonly #spares = new WeakMap<Emitter[], Playback[]>();
  readonly #spareCarriers: number[] = [];
  #ranks = 0;
  // What `#emit` is working on.
  #play!: Playing;
  #births!: Births;

  constructor(clock: Clock, blocks: Blocks) {
    this.#clock = clock;
    this.#blocks = blocks;
  }

  /**
   * Throws if the effect is malformed or past a limit, or if one of its images is missing. Unless the
   * caller `keeps` the play, it is used again once it is done.
   */
  start(effect: Effect, x: number, y: number, options: PlayOptions, keeps: boolean): Play {
    let emitters = this.#emittersOf(effect);
    if (options.text !== undefined || options.image !== undefined)
      emitters = this.#emittersOf(withSource(effect, options));
    const spares = keeps ? undefined : this.#sparesOf(emitters);
    const playback = spares?.pop() ?? makePlayback(emitters, spares);
    const { play, tracks } = playback;
    let isCarrier = false;
    for (let i = 0, track = 0; i < emitters.length; i++) {
      const emitter = emitters[i]!;
      const { pixels } = this.#blocks.require(emitter);
      if (!emitter.parent) tracks[track++]!.begin(pixels);
      isCarrier ||= emitter.spec.space === 'emitter';
    }
    play.begin(x, y, options, this.#clock);
    playback.isEmitting = true;
    if (isCarrier) play.carrier = this.#claimCarrier();
    if (isCarrier && play.carrier < 0) {
      this.dropped++;
      play.isDone = true;
    } else this.#live[this.#count++] = playback;
    return play;
  }

  /** Brings every play up to the frame's time, adding what is born to `births`. */
  advance(births: Births): void {
    const { time } = this.#clock;
    const live = this.#live;
    this.#births = births;
    let kept = 0;
    for (let i = 0; i < this.#count; i++) {
      const playback = live[i]!;
      live[i] = undefined;
      if (playback.isEmitting || playback.play.carrier >= 0)
        playback.isEmitting = this.#advance(playback.play, playback.tracks);
      if (playback.isEmitting || time < playback.play.endTime) live[kept++] = playback;
      else this.#finish(playback);
    }
    this.#count = kept;
  }

  /** Makes the next `advance` emit again all that would now be alive, for a renderer that has none of it. */
  rewind(): void {
    for (const playback of this.#live) {
      if (!playback) break;
      playback.isEmitting = true;
      for (const track of playback.tracks) track.rewind();
    }
  }

  /** Ends every play. */
  clear(): void {
    for (const playback of this.#live.splice(0)) if (playback) this.#finish(playback);
    this.#count = 0;
  }

  /** Returns whether the play may emit again. */
  #advance(play: Playing, tracks: readonly Track[]): boolean {
    const { isValid } = play;
    if (isValid && !Number.isFinite(play.lastX + play.lastY + play.lastAngle)) play.settle();
    if (play.carrier >= 0) this.#writeCarrier(play, isValid);
    if (!isValid) this.dropped++;
    else if (play.hasJumped) play.settle();

    const elapsed = this.#clock.time - play.startTime;
    const distance = isValid
      ? Math.sqrt((play.x - play.lastX) ** 2 + (play.y - play.lastY) ** 2)
      : 0;
    let isRunning = false;
    this.#play = play;
    for (let i = 0; i < tracks.length && !play.isStopped; i++) {
      const track = tracks[i]!;
      track.advance(elapsed, this.#span, distance, isValid ? play.amount : 0, this.#emit);
      isRunning ||= !track.isOver;
    }
    if (isValid) play.settle();
    return isRunning;
  }

  /** The seconds over which a play's latest move is taken to have been made. */
  get #span(): number {
    return Math.max(this.#clock.dt, 1e-6);
  }

  readonly #emit: Emit = ({ emitter, serial, reach }, count, oldest, youngest, isBurst) => {
    const play = this.#play;
    const { time, camera, hiddenEffects } = this.#clock;
    if (hiddenEffects.has(emitter.effect!)) return;
    play.endTime = Math.max(play.endTime, time + reach - youngest);
    const { space, inheritVelocity, images } = emitter.spec;
    const span = this.#span;
    const movedX = space === 'world' ? play.x - play.lastX : 0;
    const movedY = space === 'world' ? play.y - play.lastY : 0;
    const back = Math.min(1, oldest / span);
    const length = back - Math.min(1, youngest / span);
    const pace = span === this.#clock.dt ? inheritVelocity / span : 0;

    const at = this.#births.add(emitter, count);
    const { words } = this.#births;
    words[at + BIRTH.color] = play.color & 0xffffff;
    words[at + BIRTH.position] = play.x - camera.x - movedX * back;
    words[at + BIRTH.position + 1] = play.y - camera.y - movedY * back;
    words[at + BIRTH.tail] = movedX * length;
    words[at + BIRTH.tail + 1] = movedY * length;
    words[at + BIRTH.velocity] = movedX * pace;
    words[at + BIRTH.velocity + 1] = movedY * pace;
    words[at + BIRTH.speed]! *= play.speed;
    words[at + BIRTH.speed + 1]! *= play.speed;
    words[at + BIRTH.ages] = oldest;
    words[at + BIRTH.ages + 1] = youngest;
    words[at + BIRTH.burstSize] = isBurst ? count : 0;
    words[at + BIRTH.serial] = serial % (images.length || 1);
    words[at + BIRTH.carrier] = Math.max(0, play.carrier);
    words[at + BIRTH.scale] = play.scale;
    words[at + BIRTH.turn] = (play.angle / TAU) % 1;
  };

  #writeCarrier(play: Playing, isValid: boolean): void {
    const { carriers } = this;
    const at = play.carrier * CARRIER.words;
    if (!isValid) return void carriers.fill(0, at, at + CARRIER.words);
    carriers[at + CARRIER.centre] = play.lastX - this.#clock.camera.x;
    carriers[at + CARRIER.centre + 1] = play.lastY - this.#clock.camera.y;
    carriers[at + CARRIER.shift] = play.x - play.lastX;
    carriers[at + CARRIER.shift + 1] = play.y - play.lastY;
    carriers[at + CARRIER.turn] = ((play.angle - play.lastAngle) / TAU) % 1;
  }

  #claimCarrier(): number {
    const next = this.carriers.length / CARRIER.words;
    if (this.#spareCarriers.length > 0 || next === MAX_CARRIERS)
      return this.#spareCarriers.pop() ?? -1;
    for (let i = 0; i < CARRIER.words; i++) this.carriers.push(0);
    return next;
  }

  #sparesOf(emitters: Emitter[]): Playback[] {
    if (!this.#spares.has(emitters)) this.#spares.set(emitters, []);
    return this.#spares.get(emitters)!;
  }

  #finish(playback: Playback): void {
    const { play, spares } = playback;
    play.isDone = true;
    spares?.push(playback);
    if (play.carrier >= 0) this.#spareCarriers.push(play.carrier);
    if (this.#spareCarriers.length * CARRIER.words === this.carriers.length)
      this.carriers.length = this.#spareCarriers.length = 0;
  }

  /** Plays of equal effects share their emitters, and so their draws. */
  #emittersOf(effect: Effect): Emitter[] {
    const same = this.#byIdentity.get(effect);
    if (same) return same;
    const json = JSON.stringify(effect);
    let emitters = this.#byJson.get(json);
    if (!emitters) {
      emitters = emittersOf(effect);
      this.#ranks++;
      for (const emitter of emitters) emitter.rank = this.#ranks;
    }
    this.#byJson.delete(json);
    this.#byJson.set(json, emitters);
    if (this.#byJson.size > REMEMBERED) this.#byJson.delete(this.#byJson.keys().next().value!);
    if (isDefined(effect)) this.#byIdentity.set(effect, emitters);
    return emitters;
  }
}
