import type { Sting } from '../sting.ts';
import { D4, D5, D6, PRIORITY } from './palette.ts';

/** What happens to the ship. */
export const SHIP_STINGS = {
  player_hit: {
    priority: PRIORITY.danger,
    gap: 0.12,
    layers: [
      { wave: 'triangle', hz: 260, toHz: 110, gain: 0.26, seconds: 0.12 },
      { filter: 'bandpass', hz: 900, gain: 0.26, seconds: 0.06 },
    ],
  },
  player_hull_hit: {
    priority: PRIORITY.danger,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: 140, toHz: 50, gain: 0.42, seconds: 0.32 },
      { wave: 'sawtooth', hz: 185, toHz: 70, gain: 0.12, seconds: 0.24 },
      { filter: 'bandpass', hz: 1500, toHz: 300, gain: 0.55, seconds: 0.28, q: 2 },
    ],
  },
  shield_hit: {
    priority: PRIORITY.danger,
    gap: 0.12,
    layers: [
      { wave: 'sine', hz: 1040, toHz: 700, gain: 0.2, seconds: 0.24 },
      { wave: 'sine', hz: 1075, toHz: 690, gain: 0.12, seconds: 0.24 },
      { filter: 'highpass', hz: 5200, gain: 0.06, seconds: 0.1 },
    ],
  },
  shield_broken: {
    priority: PRIORITY.danger,
    gap: 0.4,
    layers: [
      { wave: 'sawtooth', hz: 720, toHz: 90, gain: 0.13, seconds: 0.55 },
      { wave: 'sine', hz: 360, toHz: 60, gain: 0.32, seconds: 0.5 },
      { wave: 'sine', hz: D6, semitones: [6, 0, -5, -11], step: 0.05, gain: 0.12, seconds: 0.26 },
      { filter: 'highpass', hz: 6000, toHz: 1800, gain: 0.14, seconds: 0.4 },
    ],
  },
  invuln: {
    priority: PRIORITY.reward,
    gap: 0.5,
    isTune: true,
    layers: [
      {
        wave: 'triangle',
        hz: D5,
        semitones: [0, 4, 7, 12, 16, 19, 24],
        step: 0.055,
        gain: 0.15,
        seconds: 0.45,
        delay: 0.12,
      },
      { wave: 'sine', hz: 147, toHz: 294, gain: 0.2, seconds: 0.8, attack: 0.15 },
      { filter: 'bandpass', hz: 900, toHz: 8000, gain: 0.14, seconds: 0.8, attack: 0.35 },
    ],
  },
  revive: {
    priority: PRIORITY.critical,
    gap: 1,
    isTune: true,
    layers: [
      { wave: 'sine', hz: 73, toHz: 294, gain: 0.32, seconds: 0.9, attack: 0.45 },
      { filter: 'bandpass', hz: 300, toHz: 5000, gain: 0.2, seconds: 0.7, attack: 0.45 },
      {
        wave: 'triangle',
        hz: D4,
        semitones: [0, 7, 12, 16],
        step: 0.03,
        gain: 0.17,
        seconds: 1.1,
        delay: 0.45,
      },
    ],
  },
  player_death: {
    priority: PRIORITY.critical,
    gap: 1,
    isTune: true,
    layers: [
      { wave: 'sine', hz: 150, toHz: 28, gain: 0.55, seconds: 1.5 },
      { filter: 'lowpass', hz: 5000, toHz: 80, gain: 0.55, seconds: 1.7 },
      { wave: 'sawtooth', hz: 440, toHz: 40, gain: 0.08, seconds: 1 },
      {
        wave: 'triangle',
        hz: D4,
        semitones: [7, 3, 0, -5],
        step: 0.2,
        gain: 0.16,
        seconds: 0.9,
        delay: 0.4,
      },
    ],
  },
} satisfies Record<string, Sting>;
