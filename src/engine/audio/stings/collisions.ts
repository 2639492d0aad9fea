import type { Sting } from '../sting.ts';
import { A5, PRIORITY } from './palette.ts';

/** Rams, and things that break. */
export const COLLISION_STINGS = {
  ram_hit_light: {
    priority: PRIORITY.impact,
    gap: 0.07,
    layers: [
      { wave: 'sine', hz: 230, toHz: 85, gain: 0.32, seconds: 0.13 },
      { filter: 'bandpass', hz: 1500, toHz: 600, gain: 0.36, seconds: 0.09 },
    ],
  },
  ram_hit_medium: {
    priority: PRIORITY.impact,
    gap: 0.09,
    layers: [
      { wave: 'sine', hz: 195, toHz: 58, gain: 0.44, seconds: 0.22 },
      { wave: 'triangle', hz: 410, toHz: 150, gain: 0.14, seconds: 0.12 },
      { filter: 'lowpass', hz: 3000, toHz: 400, gain: 0.36, seconds: 0.19 },
    ],
  },
  ram_hit_heavy: {
    priority: PRIORITY.impact,
    gap: 0.12,
    layers: [
      { wave: 'sine', hz: 165, toHz: 40, gain: 0.56, seconds: 0.38 },
      { wave: 'square', hz: 250, toHz: 65, gain: 0.08, seconds: 0.17 },
      { filter: 'lowpass', hz: 4600, toHz: 260, gain: 0.48, seconds: 0.34 },
      { wave: 'triangle', hz: 930, toHz: 820, gain: 0.06, seconds: 0.26 },
    ],
  },
  object_hit: {
    priority: PRIORITY.action,
    gap: 0.14,
    layers: [
      { wave: 'triangle', hz: 150, toHz: 75, gain: 0.3, seconds: 0.13 },
      { filter: 'lowpass', hz: 1100, toHz: 300, gain: 0.44, seconds: 0.13 },
    ],
  },
  object_destroyed: {
    priority: PRIORITY.impact,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: 115, toHz: 45, gain: 0.36, seconds: 0.45 },
      { filter: 'lowpass', hz: 1500, toHz: 140, gain: 0.55, seconds: 0.55 },
      { filter: 'bandpass', hz: 750, toHz: 350, gain: 0.4, seconds: 0.25, q: 2, delay: 0.11 },
    ],
  },
  crate_break: {
    priority: PRIORITY.action,
    gap: 0.08,
    layers: [
      { wave: 'triangle', hz: 430, toHz: 190, gain: 0.22, seconds: 0.09 },
      { filter: 'bandpass', hz: 1400, gain: 0.45, seconds: 0.08, q: 2 },
      { filter: 'bandpass', hz: 2300, gain: 0.3, seconds: 0.1, q: 3, delay: 0.05 },
    ],
  },
  crate_break_big: {
    priority: PRIORITY.impact,
    gap: 0.15,
    layers: [
      { wave: 'triangle', hz: 250, toHz: 85, gain: 0.36, seconds: 0.24 },
      { filter: 'bandpass', hz: 1100, toHz: 400, gain: 0.55, seconds: 0.26 },
      {
        wave: 'sine',
        hz: A5,
        semitones: [0, 5, 9],
        step: 0.05,
        gain: 0.1,
        seconds: 0.22,
        delay: 0.09,
      },
    ],
  },
} satisfies Record<string, Sting>;
