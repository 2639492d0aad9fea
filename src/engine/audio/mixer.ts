import { Glide } from './glide.ts';

/** The positions of the three sliders, each 0..1. */
export interface Volumes {
  master: number;
  music: number;
  effects: number;
}

/** No sample leaves the mixer louder than this. */
export const CEILING = 0.95;

/** The level from which the last stage starts to round off peaks. */
const KNEE = 0.7;
/** Takes back the gain that a `DynamicsCompressorNode` always adds to make up for its threshold. */
const TRIM = 0.6;
const ECHO = { seconds: 0.17, level: 0.28, cutoffHz: 2800 };
const FADER_SECONDS = 0.02;

/** A transfer curve over -1..1 that is straight up to the knee and never passes the ceiling. */
function softClipCurve(): Float32Array<ArrayBuffer> {
  const half = 512;
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 2 * half + 1 }, (_, i) => {
    const level = Math.abs(i / half - 1);
    const clipped = level <= KNEE ? level : KNEE + room * Math.tanh((level - KNEE) / room);
    return Math.sign(i - half) * clipped;
  });
}

function createLimiter(context: BaseAudioContext): AudioNode {
  const input = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 16,
    attack: 0.002,
    release: 0.15,
  });
  // A compressor lets the first instant of a peak through, so a clipper follows it.
  input
    .connect(new GainNode(context, { gain: TRIM }))
    .connect(new WaveShaperNode(context, { curve: softClipCurve() }))
    .connect(context.destination);
  return input;
}

function createEcho(context: BaseAudioContext, output: AudioNode): AudioNode {
  const input = new DelayNode(context, { delayTime: ECHO.seconds });
  const repeat = input
    .connect(new BiquadFilterNode(context, { frequency: ECHO.cutoffHz }))
    .connect(new GainNode(context, { gain: ECHO.level }));
  repeat.connect(input);
  repeat.connect(output);
  return input;
}

/** Two buses, each with its fader, into a limiter in front of the context's destination. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  /** Adds only the echo: connect a sound to `effects` as well. */
  readonly echo: AudioNode;
  readonly #musicFader: Glide;
  readonly #effectsFader: Glide;

  constructor(context: BaseAudioContext) {
    const limiter = createLimiter(context);
    this.music = new GainNode(context);
    this.effects = new GainNode(context);
    this.music.connect(limiter);
    this.effects.connect(limiter);
    this.echo = createEcho(context, this.effects);
    this.#musicFader = new Glide(this.music.gain, FADER_SECONDS);
    this.#effectsFader = new Glide(this.effects.gain, FADER_SECONDS);
  }

  /** The gain is the square of the position, so that half way sounds about half as loud. */
  setVolumes({ master, music, effects }: Volumes, at: number): void {
    this.#musicFader.to((master * music) ** 2, at);
    this.#effectsFader.to((master * effects) ** 2, at);
  }
}
