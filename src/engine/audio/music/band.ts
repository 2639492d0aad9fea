import { Glide } from '../glide.ts';
import type { Note, Synth } from '../synth.ts';
import type { Voice } from '../voice-budget.ts';
import { INSTRUMENTS, type InstrumentId } from './instruments.ts';

/** Whatever plays the notes. */
export interface Band {
  play(instrument: InstrumentId, note: Note): Voice;
}

/** `decay` is the number of time constants in its length; `brightness` is of a one-pole filter. */
const HALL = { seconds: 1.8, decay: 6, brightness: 0.3 };
const OPEN = { hz: 16_000, gain: 1 };
const MUFFLED = { cents: -5400, gain: 0.6 };

/** A reverberation: dull noise that dies away, different in each ear. */
function createHall({ context, rng }: Synth): AudioNode {
  const length = Math.round(HALL.seconds * context.sampleRate);
  const buffer = context.createBuffer(2, length, context.sampleRate);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let noise = 0;
    for (let i = 0; i < length; i++) {
      noise += (rng() * 2 - 1 - noise) * HALL.brightness;
      samples[i] = noise * Math.exp((-HALL.decay * i) / length);
    }
  }
  return new ConvolverNode(context, { buffer });
}

/** The instruments, each on a channel of its own, in a hall. */
export class SynthBand implements Band {
  readonly #synth: Synth;
  readonly #channels: Record<string, AudioNode[]> = {};
  readonly #dullness: Glide;
  readonly #level: Glide;

  constructor(synth: Synth, output: AudioNode) {
    this.#synth = synth;
    const { context } = synth;
    // A headset in a call runs at 16 kHz, and a filter reaches only half of that.
    const lowpass = (hz: number): BiquadFilterNode =>
      new BiquadFilterNode(context, { frequency: Math.min(hz, context.sampleRate / 2), Q: 0 });

    const muffler = lowpass(OPEN.hz);
    const level = new GainNode(context);
    muffler.connect(level).connect(output);
    this.#dullness = new Glide(muffler.detune, 0.1);
    this.#level = new Glide(level.gain, 0.1);

    const hall = createHall(synth);
    hall.connect(muffler);
    for (const [id, instrument] of Object.entries(INSTRUMENTS)) {
      const input = lowpass(instrument.cutoffHz);
      input.connect(new StereoPannerNode(context, { pan: instrument.pan })).connect(muffler);
      input.connect(new GainNode(context, { gain: instrument.hall })).connect(hall);
      this.#channels[id] = [input];
    }
  }

  play(instrument: InstrumentId, note: Note): Voice {
    return this.#synth.play(INSTRUMENTS[instrument].parts, note, this.#channels[instrument]!);
  }

  /** Makes the music quieter and duller, or restores it. */
  setMuffled(isMuffled: boolean, at: number): void {
    this.#dullness.to(isMuffled ? MUFFLED.cents : 0, at);
    this.#level.to(isMuffled ? MUFFLED.gain : OPEN.gain, at);
  }
}
