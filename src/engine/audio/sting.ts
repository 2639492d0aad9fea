/** A layer swells to `gain` over `attack`, and has died away after `seconds`. */
interface Envelope {
  gain: number;
  seconds: number;
  attack?: number;
  /** Seconds after the start of the sting. */
  delay?: number;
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
export interface Arpeggio extends Envelope {
  wave: Tone['wave'];
  hz: number;
  semitones: readonly number[];
  step: number;
}

/** One strand of a sting. */
export type Layer = Tone | Noise | Arpeggio;

/** A short sound, as data. */
export interface Sting {
  /** When every voice is busy, it takes one from a sting of lower priority. */
  priority: number;
  /** The least seconds between two of its starts. */
  gap: number;
  /** A tune rings on in the echo, and its pitch varies less, so that it stays in key. */
  isTune?: boolean;
  layers: readonly Layer[];
}

/** The sting's layers, with each arpeggio spelled out as tones. */
export function partsOf(sting: Sting): (Tone | Noise)[] {
  return sting.layers.flatMap((layer): (Tone | Noise)[] => {
    if (!('semitones' in layer)) return [layer];
    const { semitones, step, ...tone } = layer;
    return semitones.map((semitone, i) => ({
      ...tone,
      hz: tone.hz * 2 ** (semitone / 12),
      delay: (tone.delay ?? 0) + i * step,
    }));
  });
}

/** Seconds from a sting's start until its last layer has died away. */
export function lengthOf(sting: Sting): number {
  return Math.max(...partsOf(sting).map((part) => (part.delay ?? 0) + part.seconds));
}
