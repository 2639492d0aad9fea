import { SAMPLE_RATE } from './render.ts';

const LOUDNESS_WINDOW = SAMPLE_RATE / 20;
/** -60 dB. */
const SILENCE = 0.001;

/** The peak, the RMS of the loudest 50 ms and of the whole in dB, and the seconds until silence. */
export function measure(samples: Float32Array) {
  let peak = 0;
  let energy = 0;
  let mostEnergy = 0;
  let allEnergy = 0;
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i]!;
    peak = Math.max(peak, Math.abs(sample));
    allEnergy += sample ** 2;
    energy += sample ** 2 - (i < LOUDNESS_WINDOW ? 0 : samples[i - LOUDNESS_WINDOW]! ** 2);
    mostEnergy = Math.max(mostEnergy, energy);
  }
  return {
    peak,
    loudness: 10 * Math.log10(mostEnergy / LOUDNESS_WINDOW),
    level: 10 * Math.log10(allEnergy / samples.length),
    seconds: samples.findLastIndex((sample) => Math.abs(sample) > SILENCE) / SAMPLE_RATE,
  };
}

/** The samples between two times. */
export function cut(samples: Float32Array, from: number, to = Infinity) {
  return samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
}

/** The amplitude, in each slice that ends at one of `times`, of a resonator's answer at `hz`. */
function resonate(samples: Float32Array, hz: number, q: number, times: number[]) {
  const turn = (2 * Math.PI * hz) / SAMPLE_RATE;
  const width = Math.sin(turn) / (2 * q);
  const pull = 2 * Math.cos(turn);
  let [i, last, beforeLast] = [2, 0, 0];
  return times.map((time) => {
    let energy = 0;
    for (const end = Math.min(samples.length, time * SAMPLE_RATE); i < end; i++) {
      const push = width * (samples[i]! - samples[i - 2]!);
      const next = (push + pull * last - (1 - width) * beforeLast) / (1 + width);
      beforeLast = last;
      last = next;
      energy += next * next;
    }
    return Math.sqrt(energy);
  });
}

const scale = (from: number, perOctave: number, count: number) =>
  Array.from({ length: count }, (_, i) => from * 2 ** (i / perOctave));

const BANDS = scale(63, 3, 23);

/** A spectrogram in thirds of an octave, cut at `times`, of length 1 so that loudness is left out. */
export function fingerprint(samples: Float32Array, times: number[]) {
  const cells = BANDS.flatMap((hz) => resonate(samples, hz, 8, times));
  const length = Math.hypot(...cells);
  return cells.map((cell) => cell / length);
}

/** For each third of an octave, the level in dB of each 50 ms. */
export function bandLevels(samples: Float32Array) {
  const times = Array.from({ length: samples.length / LOUDNESS_WINDOW }, (_, i) => (i + 1) / 20);
  return BANDS.map((hz) => resonate(samples, hz, 4, times).map((level) => 20 * Math.log10(level)));
}

/** The pairs of named fingerprints whose cosine is above `limit`. */
export function alike(prints: [string, number[]][], limit: number) {
  return prints.flatMap(([name, print], i) =>
    prints.slice(0, i).flatMap(([otherName, other]) => {
      const cosine = print.reduce((sum, cell, j) => sum + cell * other[j]!, 0);
      return cosine <= limit ? [] : [`${name} and ${otherName}: ${cosine.toFixed(3)}`];
    }),
  );
}

/** The lowest strong pitch from 40 to 300 Hz, to a semitone. */
export function pitchOf(samples: Float32Array) {
  const pitches = scale(40, 12, 36);
  const strengths = pitches.map((hz) => resonate(samples, hz, 20, [Infinity])[0]!);
  return pitches.find((_, i) => strengths[i]! > Math.max(...strengths) / 2)!;
}

/** The level in dB of what is round 4 kHz. */
export function trebleOf(samples: Float32Array) {
  return 20 * Math.log10(resonate(samples, 4000, 4, [Infinity])[0]!);
}
