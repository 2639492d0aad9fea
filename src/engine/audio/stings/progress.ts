import type { Sting } from '../sting.ts';
import { A4, A5, D4, D5, D6, PRIORITY } from './palette.ts';

/** Prizes, and the turns of a mission. */
export const PROGRESS_STINGS = {
  levelup: {
    priority: PRIORITY.milestone,
    gap: 0.15,
    isTune: true,
    layers: [
      { wave: 'triangle', hz: D5, semitones: [0, 4, 7, 12], step: 0.07, gain: 0.22, seconds: 0.55 },
      { wave: 'sine', hz: D4, semitones: [0, 7], step: 0, gain: 0.15, seconds: 0.85, attack: 0.04 },
      { wave: 'sine', hz: 2349, gain: 0.06, seconds: 0.6, delay: 0.28 },
    ],
  },
  warp_collect: {
    priority: PRIORITY.reward,
    gap: 0.2,
    isTune: true,
    layers: [
      { wave: 'sine', hz: 220, toHz: 1760, gain: 0.26, seconds: 0.42, attack: 0.12 },
      { wave: 'triangle', hz: 330, toHz: 2640, gain: 0.08, seconds: 0.42, attack: 0.12 },
      { filter: 'bandpass', hz: 600, toHz: 6000, gain: 0.2, seconds: 0.4, attack: 0.15 },
    ],
  },
  comet_catch: {
    priority: PRIORITY.reward,
    gap: 0.1,
    isTune: true,
    layers: [
      { wave: 'sine', hz: D6, semitones: [0, 7, 12], step: 0.04, gain: 0.18, seconds: 0.3 },
      { filter: 'highpass', hz: 6500, gain: 0.04, seconds: 0.25, attack: 0.03 },
    ],
  },
  beacon_done: {
    priority: PRIORITY.milestone,
    gap: 0.3,
    isTune: true,
    layers: [
      { wave: 'sine', hz: A5, semitones: [0, 5], step: 0.16, gain: 0.26, seconds: 0.8 },
      { wave: 'triangle', hz: 294, gain: 0.18, seconds: 0.7, attack: 0.02 },
    ],
  },
  event_done: {
    priority: PRIORITY.milestone,
    gap: 0.3,
    isTune: true,
    layers: [
      { wave: 'triangle', hz: D4, semitones: [0, 7, 12, 16], step: 0.02, gain: 0.16, seconds: 0.9 },
      { wave: 'sine', hz: 147, toHz: 73, gain: 0.26, seconds: 0.45 },
    ],
  },
  solar_flare: {
    priority: PRIORITY.danger,
    gap: 0.6,
    layers: [
      { filter: 'lowpass', hz: 250, toHz: 2600, gain: 0.5, seconds: 1.3, attack: 0.4 },
      { wave: 'sawtooth', hz: 55, toHz: 82, gain: 0.09, seconds: 1.2, attack: 0.35 },
      { wave: 'sine', hz: 82, toHz: 110, gain: 0.18, seconds: 1.2, attack: 0.35 },
    ],
  },
  extraction_done: {
    priority: PRIORITY.milestone,
    gap: 0.5,
    isTune: true,
    layers: [
      {
        wave: 'triangle',
        hz: A4,
        semitones: [0, 5, 9, 12, 17],
        step: 0.11,
        gain: 0.22,
        seconds: 0.6,
      },
      { wave: 'sine', hz: D4, semitones: [0, 7, 16], step: 0, gain: 0.12, seconds: 1, delay: 0.44 },
    ],
  },
  chase_catch: {
    priority: PRIORITY.reward,
    gap: 0.3,
    isTune: true,
    layers: [
      { filter: 'bandpass', hz: 3200, toHz: 800, gain: 0.3, seconds: 0.08 },
      { wave: 'triangle', hz: A5, semitones: [0, 0, 5], step: 0.075, gain: 0.24, seconds: 0.24 },
    ],
  },
  detected: {
    priority: PRIORITY.danger,
    gap: 0.8,
    layers: [
      { wave: 'square', hz: A5, semitones: [0, -6, 0, -6], step: 0.13, gain: 0.09, seconds: 0.2 },
      {
        wave: 'triangle',
        hz: A4,
        semitones: [0, -6, 0, -6],
        step: 0.13,
        gain: 0.24,
        seconds: 0.22,
      },
    ],
  },
} satisfies Record<string, Sting>;
