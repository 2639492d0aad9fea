import type { Rng } from '../core/math/index.ts';
import type { Noise, Part, Tone } from './sting.ts';
import type { Voice } from './voice-budget.ts';

/** Seconds. Anything shorter clicks. */
const DEFAULT_ATTACK = 0.004;
const CUT_FADE = 0.02;
/** The share of its gain that a layer has decayed to when it stops. */
const TAIL = 0.004;
const NOISE_SECONDS = 2;

/** One playing of some parts. */
export interface Note {
  /** The context's time. */
  at: number;
  /** How far from the parts' own pitch. */
  cents: number;
  gain: number;
  /** Seconds for which the parts that sustain are held. */
  hold: number;
}

/** A running source, and the node at the end of its chain, whose frequency gives it its pitch. */
interface Strand {
  source: AudioScheduledSourceNode;
  pitched: OscillatorNode | BiquadFilterNode;
}

/** Turns parts into Web Audio nodes, on a live or an offline context. */
export class Synth {
  readonly context: BaseAudioContext;
  readonly rng: Rng;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext, rng: Rng) {
    this.context = context;
    this.rng = rng;
    this.#noise = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.#noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = rng() * 2 - 1;
  }

  /** Sounds the parts into each of `inputs`, and lets go of its nodes when they have ended. */
  play(parts: readonly Part[], note: Note, inputs: readonly AudioNode[]): Voice {
    const output = new GainNode(this.context, { gain: note.gain });
    const sources = parts.map((part) => this.#playPart(part, note, output));
    let sounding = sources.length;
    if (sounding > 0) for (const input of inputs) output.connect(input);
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

  /** Starts an oscillator, which runs until it is stopped. */
  startTone({ wave, hz }: Pick<Tone, 'wave' | 'hz'>, at: number): Strand {
    const source = new OscillatorNode(this.context, { type: wave, frequency: hz });
    source.start(at);
    return { source, pitched: source };
  }

  /** Starts filtered noise, which runs until it is stopped. */
  startNoise({ filter, hz, q = 1 }: Pick<Noise, 'filter' | 'hz' | 'q'>, at: number): Strand {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true });
    const pitched = new BiquadFilterNode(this.context, { type: filter, frequency: hz, Q: q });
    source.connect(pitched);
    source.start(at, this.rng() * NOISE_SECONDS);
    return { source, pitched };
  }

  #playPart(part: Part, note: Note, output: AudioNode): AudioScheduledSourceNode {
    const { gain, sustain = 0 } = part;
    const start = note.at + (part.delay ?? 0);
    const peak = start + (part.attack ?? DEFAULT_ATTACK);
    const hold = sustain > 0 ? note.hold : 0;
    const end = start + part.seconds + hold;
    const { source, pitched } =
      'wave' in part ? this.startTone(part, start) : this.startNoise(part, start);
    source.stop(end);

    pitched.detune.value = note.cents;
    if (part.toHz) {
      pitched.frequency.setValueAtTime(part.hz, start).exponentialRampToValueAtTime(part.toHz, end);
    }

    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, peak);
    if (hold > 0) envelope.gain.linearRampToValueAtTime(gain * sustain, peak + hold);
    envelope.gain.exponentialRampToValueAtTime(gain * TAIL, end);
    pitched.connect(envelope).connect(output);
    return source;
  }
}
