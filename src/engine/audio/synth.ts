import { lerp, type Rng } from '../core/math/index.ts';
import type { Mixer } from './mixer.ts';
import { type Noise, partsOf, type Sting, type Tone } from './sting.ts';
import type { Voice } from './voice-budget.ts';

/** How far the pitch strays either way, in cents, and how far the gain may drop. */
const VARIATION = { cents: 90, tuneCents: 10, leastGain: 0.82 };
/** Seconds. Anything shorter clicks. */
const DEFAULT_ATTACK = 0.004;
const CUT_FADE = 0.02;
/** The share of its gain that a layer has decayed to when it stops. */
const TAIL = 0.004;
const NOISE_SECONDS = 2;

/** A running source, and the node at the end of its chain, whose frequency gives it its pitch. */
interface Strand {
  source: AudioScheduledSourceNode;
  pitched: OscillatorNode | BiquadFilterNode;
}

/** Turns stings into Web Audio nodes, on a live or an offline context. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #mixer: Mixer;
  readonly #rng: Rng;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext, mixer: Mixer, rng: Rng) {
    this.#context = context;
    this.#mixer = mixer;
    this.#rng = rng;
    this.#noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = rng() * 2 - 1;
  }

  /** Sounds a sting at the context's time `at`, a little differently each time. */
  play(sting: Sting, at: number): Voice {
    const detune = (this.#rng() * 2 - 1) * (sting.isTune ? VARIATION.tuneCents : VARIATION.cents);
    const output = new GainNode(this.#context, { gain: lerp(VARIATION.leastGain, 1, this.#rng()) });
    output.connect(this.#mixer.dry);
    if (sting.isTune) output.connect(this.#mixer.echo);

    const sources = partsOf(sting).map((part) => this.#playPart(part, at, detune, output));
    let sounding = sources.length;
    // Once the output is off the mixer, nothing holds any node of this voice.
    const onEnded = (): void => {
      if (--sounding === 0) output.disconnect();
    };
    for (const source of sources) source.addEventListener('ended', onEnded, { once: true });

    return {
      cut(time) {
        output.gain.setTargetAtTime(0, time, CUT_FADE / 5);
        for (const source of sources) source.stop(time + CUT_FADE);
      },
    };
  }

  #playPart(
    part: Tone | Noise,
    at: number,
    detune: number,
    output: AudioNode,
  ): AudioScheduledSourceNode {
    const start = at + (part.delay ?? 0);
    const end = start + part.seconds;
    const { source, pitched } =
      'wave' in part ? this.#startTone(part, start) : this.#startNoise(part, start);
    source.stop(end);

    pitched.detune.value = detune;
    pitched.frequency.setValueAtTime(part.hz, start);
    if (part.toHz) pitched.frequency.exponentialRampToValueAtTime(part.toHz, end);

    const envelope = new GainNode(this.#context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(part.gain, start + (part.attack ?? DEFAULT_ATTACK))
      .exponentialRampToValueAtTime(part.gain * TAIL, end);
    pitched.connect(envelope).connect(output);
    return source;
  }

  #startTone({ wave, hz }: Tone, at: number): Strand {
    const source = new OscillatorNode(this.#context, { type: wave, frequency: hz });
    source.start(at);
    return { source, pitched: source };
  }

  #startNoise({ filter, hz, q = 1 }: Noise, at: number): Strand {
    const source = new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true });
    const pitched = new BiquadFilterNode(this.#context, { type: filter, frequency: hz, Q: q });
    source.connect(pitched);
    source.start(at, this.#rng() * NOISE_SECONDS);
    return { source, pitched };
  }
}
