/** Where sounds enter the mix. */
export interface Mixer {
  dry: AudioNode;
  /** Adds only the echo: connect a sound to `dry` as well. */
  echo: AudioNode;
}

/** No sample leaves the mixer louder than this. */
export const CEILING = 0.95;

/** The level from which the last stage starts to round off peaks. */
const KNEE = 0.7;
/** Takes back the gain that a `DynamicsCompressorNode` always adds to make up for its threshold. */
const TRIM = 0.6;
const ECHO = { seconds: 0.17, level: 0.28, cutoffHz: 2800 };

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

/** An echo and a limiter, in front of the context's destination. */
export function createMixer(context: BaseAudioContext): Mixer {
  const dry = new DynamicsCompressorNode(context, {
    threshold: -9,
    knee: 6,
    ratio: 16,
    attack: 0.002,
    release: 0.15,
  });
  // A compressor lets the first instant of a peak through, so a clipper follows it.
  dry
    .connect(new GainNode(context, { gain: TRIM }))
    .connect(new WaveShaperNode(context, { curve: softClipCurve() }))
    .connect(context.destination);

  const echo = new DelayNode(context, { delayTime: ECHO.seconds });
  const repeat = echo
    .connect(new BiquadFilterNode(context, { frequency: ECHO.cutoffHz }))
    .connect(new GainNode(context, { gain: ECHO.level }));
  repeat.connect(echo);
  repeat.connect(dry);
  return { dry, echo };
}
