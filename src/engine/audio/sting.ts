/** A layer swells to `gain` over `attack`, and has died away after `seconds`. */
interface Envelope {
  gain: number;
  seconds: number;
  attack?: number;
  /** Seconds after the start of the sting. */
  delay?: number;
  /** In an instrument: the share of its gain that it sinks to for as long as a note is held. */
  sustain?: number;
}

/** An oscillator, which sweeps to `toHz` if that is given. */
export interface Tone extends Envelope {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth';
  hz: number;
  toHz?: number;
}

/** White noise through a filter, which sweeps to `toHz` if that is given. */
export interface Noise extends Envelope {
  filter: 'lowpass' | 'bandpass' | 'highpass';
  hz: number;
  toHz?: number;
  q?: number;
}

/** One tone for each of `semitones` above `hz`, `step` seconds apart. A step of 0 is a chord. */
interface Arpeggio extends Envelope {
  wave: Tone['wave'];
  hz: number;
  semitones: readonly number[];
  step: number;
}

/** What one source plays. */
export type Part = Tone | Noise;

/** One row of a sting: a part, or an arpeggio that stands for several. */
export type Layer = Part | Arpeggio;

/** A short sound, as data. */
export interface Sting {
  /** When every voice is busy, it takes one from a sting of lower priority. */
  priority: number;
  /** The least seconds between two of its starts. */
  gap: number;
  /** A tune rings on in the echo, and its pitch varies less, so that it stays in key. */
  isTune?: boolean;
  /** It keeps its pitch as a tune does, with no echo. */
  isSteady?: boolean;
  layers: readonly Layer[];
}

const partsCache = new WeakMap<Sting, Part[]>();

function expandArpeggio(layer: Layer): Part[] {
  if (!('semitones' in layer)) return [layer];
  const { semitones, step, ...tone } = layer;
  return semitones.map((semitone, i) => ({
    ...tone,
    hz: tone.hz * 2 ** (semitone / 12),
    delay: (tone.delay ?? 0) + i * step,
  }));
}

/** Web Audio throws at a number that is not finite, a time before 0 and an exponential ramp to 0. */
function isPlayable(part: Part): boolean {
  const { gain, seconds, hz, toHz = hz } = part;
  const isValid = (value: unknown): boolean =>
    typeof value !== 'number' || (value >= 0 && value < Infinity);
  return Math.min(gain, seconds, hz, toHz) > 0 && Object.values(part).every(isValid);
}

/** The layers that can be played, with each arpeggio expanded into tones. The result is cached. */
export function partsOf(sting: Sting): readonly Part[] {
  if (!partsCache.has(sting))
    partsCache.set(sting, sting.layers.flatMap(expandArpeggio).filter(isPlayable));
  return partsCache.get(sting)!;
}

/** Seconds from a sting's start until its last layer has died away. */
export function lengthOf(sting: Sting): number {
  let length = 0;
  for (const { delay = 0, seconds } of partsOf(sting)) length = Math.max(length, delay + seconds);
  return length;
}
