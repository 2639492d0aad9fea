import { clamp, lerp } from '../core/math/index.ts';
import { Glide } from './glide.ts';
import type { EngineScene } from './scene.ts';
import type { Part } from './sting.ts';
import type { Synth } from './synth.ts';

/** Cents above idling that each adds in full. Heat adds most, so that a stall is heard coming. */
const RISE = { throttle: 500, boost: 300, heat: 1300, stall: -700 };
const IDLE_HZ = 49;
/** Two saws, a little over an octave apart, whose overtones beat against each other. */
const BODY = [1, 2.03];
/** The whine is this harmonic of the body: high enough for a phone's speaker. */
const WHINE = 8;
/** Seconds. The note fades out unless it is renewed within this, so it stops when the frames do. */
const LEASE = 1.5;
/** Inputs are rounded to so many steps, so that tiny changes schedule no automation. */
const STEPS = 64;

const COUGH: Part[] = [
  { wave: 'sawtooth', hz: 105, toHz: 45, gain: 0.13, seconds: 0.15 },
  { filter: 'bandpass', hz: 800, toHz: 220, gain: 0.5, seconds: 0.13 },
];
const COUGH_GAP = { least: 0.11, most: 0.36 };

const stepped = (share: number): number => Math.round(clamp(share, 0, 1) * STEPS) / STEPS;

/** The ship's engine: a growl, a rush of exhaust and a whine. Its nodes are made once. */
export class EngineNote {
  readonly #synth: Synth;
  readonly #outputs: AudioNode[];
  readonly #gate: GainNode;
  readonly #pitches: Glide[] = [];
  readonly #growl: Glide;
  readonly #rush: Glide;
  readonly #whine: Glide;
  #renewAt = 0;
  #coughAt = 0;

  constructor(synth: Synth, output: AudioNode) {
    this.#synth = synth;
    this.#outputs = [output];
    this.#gate = new GainNode(synth.context, { gain: 0 });
    this.#gate.connect(output);

    const muffler = new BiquadFilterNode(synth.context, { frequency: 240, Q: 4 });
    for (const ratio of BODY) {
      const { pitched } = synth.startTone({ wave: 'sawtooth', hz: IDLE_HZ * ratio }, 0);
      pitched.connect(muffler);
      this.#pitches.push(new Glide(pitched.detune, 0.09));
    }
    this.#growl = this.#addStrand(muffler);
    this.#rush = this.#addStrand(
      synth.startNoise({ filter: 'bandpass', hz: 420, q: 1.6 }, 0).pitched,
    );
    this.#whine = this.#addStrand(
      synth.startTone({ wave: 'triangle', hz: IDLE_HZ * WHINE }, 0).pitched,
    );
  }

  /** Follows the scene from the context's time `now`. Call it each frame. */
  update(scene: EngineScene, now: number): void {
    const isCoughing = scene.isFlying && scene.isStalled;
    const running = Number(scene.isFlying && !scene.isStalled);
    const throttle = stepped(scene.throttle);
    const heat = stepped(scene.heat);
    const boost = Number(scene.isBoosting);

    const cents = isCoughing
      ? RISE.stall
      : RISE.throttle * throttle + RISE.boost * boost + RISE.heat * heat;
    for (const pitch of this.#pitches) pitch.to(cents, now);
    this.#growl.to(running * (0.008 + 0.008 * throttle + 0.008 * boost), now);
    this.#rush.to(running * (0.02 * throttle + 0.05 * boost), now);
    this.#whine.to(running * heat ** 2 * (0.01 + 0.022 * boost), now);

    if (now >= this.#renewAt) this.#renewLease(now);
    if (isCoughing && now >= this.#coughAt) this.#cough(now);
  }

  /** Tunes a node with the engine and mixes it in. Returns its level. */
  #addStrand(node: OscillatorNode | BiquadFilterNode): Glide {
    const level = new GainNode(this.#synth.context, { gain: 0 });
    node.connect(level).connect(this.#gate);
    this.#pitches.push(new Glide(node.detune, 0.09));
    return new Glide(level.gain, 0.07);
  }

  #renewLease(now: number): void {
    this.#gate.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(1, now, 0.03)
      .setTargetAtTime(0, now + LEASE, 0.1);
    this.#renewAt = now + LEASE / 3;
  }

  #cough(at: number): void {
    const { rng } = this.#synth;
    const note = { at, cents: lerp(-300, 300, rng()), gain: lerp(0.6, 1, rng()), hold: 0 };
    this.#synth.play(COUGH, note, this.#outputs);
    this.#coughAt = at + lerp(COUGH_GAP.least, COUGH_GAP.most, rng());
  }
}
