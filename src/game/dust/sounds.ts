import type { Sting } from '../../engine/index.ts';

/** A loop catches: a snap as it closes, a rising fifth, and the long breath of the fire. */
export const IGNITION: Sting = {
  priority: 6,
  gap: 0.25,
  isSteady: true,
  layers: [
    { filter: 'highpass', hz: 3800, gain: 0.2, seconds: 0.05 },
    { wave: 'triangle', hz: 440, semitones: [0, 7, 12], step: 0.045, gain: 0.11, seconds: 0.4 },
    { wave: 'sine', hz: 120, toHz: 38, gain: 0.42, seconds: 0.7, delay: 0.05 },
    { filter: 'bandpass', hz: 260, toHz: 2400, gain: 0.5, seconds: 0.55, attack: 0.16 },
    { filter: 'lowpass', hz: 1900, toHz: 180, gain: 0.36, seconds: 1.1, attack: 0.2, delay: 0.15 },
  ],
};

/** A loop that held too little dust: a match that does not take. */
export const FIZZLE: Sting = {
  priority: 2,
  gap: 0.5,
  layers: [
    { filter: 'bandpass', hz: 3200, toHz: 900, gain: 0.2, seconds: 0.22, q: 2 },
    { wave: 'triangle', hz: 440, toHz: 300, gain: 0.06, seconds: 0.16 },
  ],
};
