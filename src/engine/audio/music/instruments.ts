import type { Part } from '../sting.ts';
import { D4 } from '../stings/palette.ts';

/** A sound, written at D4, and its place in the mix. */
export interface Instrument {
  parts: readonly Part[];
  cutoffHz: number;
  /** From -1, left, to 1. */
  pan: number;
  /** How much of it goes to the hall. */
  hall: number;
}

/** Two of a part, a little flat and a little sharp. */
function chorus(part: Part, ratio: number): Part[] {
  return [part.hz / ratio, part.hz * ratio].map((hz) => ({ ...part, hz }));
}

const TABLE = {
  pad: {
    parts: chorus(
      { wave: 'sawtooth', hz: D4, gain: 0.011, attack: 0.3, sustain: 0.7, seconds: 1.2 },
      1.004,
    ),
    cutoffHz: 1100,
    pan: 0,
    hall: 0.9,
  },
  bass: {
    parts: [
      { wave: 'sawtooth', hz: D4, gain: 0.04, sustain: 0.5, seconds: 0.12 },
      { wave: 'sine', hz: D4, gain: 0.022, sustain: 0.6, seconds: 0.14 },
    ],
    cutoffHz: 650,
    pan: 0,
    hall: 0,
  },
  pluck: {
    parts: [
      { wave: 'sawtooth', hz: D4, gain: 0.03, seconds: 0.16 },
      { wave: 'triangle', hz: D4, gain: 0.04, seconds: 0.4 },
    ],
    cutoffHz: 2600,
    pan: -0.4,
    hall: 0.6,
  },
  glass: {
    parts: [
      { wave: 'sine', hz: 2 * D4, gain: 0.034, seconds: 0.5 },
      { wave: 'sine', hz: 6 * D4, gain: 0.01, seconds: 0.15 },
    ],
    cutoffHz: 6000,
    pan: -0.4,
    hall: 0.9,
  },
  reed: {
    parts: [{ wave: 'square', hz: D4, gain: 0.036, seconds: 0.26 }],
    cutoffHz: 1900,
    pan: -0.4,
    hall: 0.5,
  },
  lead: {
    parts: chorus(
      { wave: 'sawtooth', hz: D4, gain: 0.032, attack: 0.015, sustain: 0.6, seconds: 0.2 },
      1.003,
    ),
    cutoffHz: 2800,
    pan: 0.15,
    hall: 0.6,
  },
  bell: {
    parts: [
      { wave: 'triangle', hz: D4, gain: 0.04, sustain: 0.3, seconds: 0.8 },
      { wave: 'sine', hz: 4 * D4, gain: 0.014, seconds: 0.4 },
    ],
    cutoffHz: 5000,
    pan: 0.25,
    hall: 0.9,
  },
  kick: {
    parts: [
      { wave: 'sine', hz: 105, toHz: 36, gain: 0.17, seconds: 0.3 },
      { wave: 'triangle', hz: 420, toHz: 80, gain: 0.08, seconds: 0.04 },
    ],
    cutoffHz: 2000,
    pan: 0,
    hall: 0,
  },
  snare: {
    parts: [
      { filter: 'highpass', hz: 1300, gain: 0.11, seconds: 0.22 },
      { wave: 'triangle', hz: 220, toHz: 165, gain: 0.08, seconds: 0.12 },
    ],
    cutoffHz: 7000,
    pan: 0,
    hall: 0.35,
  },
  hat: {
    parts: [{ filter: 'highpass', hz: 7000, gain: 0.075, seconds: 0.07 }],
    cutoffHz: 13_000,
    pan: 0.4,
    hall: 0.1,
  },
  cymbal: {
    parts: [{ filter: 'highpass', hz: 4500, gain: 0.035, seconds: 1.8 }],
    cutoffHz: 11_000,
    pan: -0.2,
    hall: 0.4,
  },
} satisfies Record<string, Instrument>;

/** The name of an instrument. */
export type InstrumentId = keyof typeof TABLE;

/** The band's instruments. */
export const INSTRUMENTS: Record<InstrumentId, Instrument> = TABLE;
