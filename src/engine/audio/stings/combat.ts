import type { Sting } from '../sting.ts';
import { A6, D4, D5, PRIORITY } from './palette.ts';

/** Shots, kills and blasts. */
export const COMBAT_STINGS = {
  player_shot: {
    priority: PRIORITY.background,
    gap: 0.07,
    layers: [
      { wave: 'triangle', hz: 1250, toHz: 420, gain: 0.13, seconds: 0.09 },
      { filter: 'bandpass', hz: 4200, gain: 0.04, seconds: 0.03 },
    ],
  },
  kill: {
    priority: PRIORITY.reward,
    gap: 0.3,
    isTune: true,
    layers: [
      { wave: 'triangle', hz: D5, semitones: [0, 7, 12], step: 0.045, gain: 0.2, seconds: 0.22 },
    ],
  },
  enemy_kill_tiny: {
    priority: PRIORITY.background,
    gap: 0.05,
    layers: [
      { wave: 'sine', hz: 620, toHz: 230, gain: 0.14, seconds: 0.08 },
      { filter: 'bandpass', hz: 2600, toHz: 1100, gain: 0.15, seconds: 0.06 },
    ],
  },
  enemy_kill: {
    priority: PRIORITY.action,
    gap: 0.07,
    layers: [
      { wave: 'triangle', hz: 340, toHz: 95, gain: 0.26, seconds: 0.17 },
      { filter: 'bandpass', hz: 1900, toHz: 450, gain: 0.36, seconds: 0.16 },
    ],
  },
  enemy_kill_large: {
    priority: PRIORITY.impact,
    gap: 0.12,
    layers: [
      { wave: 'sine', hz: 110, toHz: 42, gain: 0.42, seconds: 0.38, delay: 0.05 },
      { wave: 'triangle', hz: 290, toHz: 80, gain: 0.22, seconds: 0.22 },
      { filter: 'lowpass', hz: 2600, toHz: 200, gain: 0.4, seconds: 0.42 },
    ],
  },
  elite_kill: {
    priority: PRIORITY.reward,
    gap: 0.2,
    isTune: true,
    layers: [
      { wave: 'sine', hz: 150, toHz: 42, gain: 0.42, seconds: 0.6 },
      { filter: 'lowpass', hz: 3400, toHz: 180, gain: 0.36, seconds: 0.6 },
      {
        wave: 'triangle',
        hz: D5,
        semitones: [0, 7, 14],
        step: 0.06,
        gain: 0.15,
        seconds: 0.4,
        delay: 0.08,
      },
    ],
  },
  boss_hit: {
    priority: PRIORITY.action,
    gap: 0.09,
    layers: [
      { wave: 'triangle', hz: 370, toHz: 330, gain: 0.2, seconds: 0.16 },
      { wave: 'square', hz: 523, toHz: 480, gain: 0.06, seconds: 0.1 },
      { filter: 'bandpass', hz: 1100, gain: 0.36, seconds: 0.08, q: 3 },
    ],
  },
  boss_kill: {
    priority: PRIORITY.critical,
    gap: 1,
    isTune: true,
    layers: [
      { wave: 'sine', hz: 120, toHz: 30, gain: 0.55, seconds: 1.7 },
      { filter: 'lowpass', hz: 4200, toHz: 90, gain: 0.5, seconds: 1.8 },
      { filter: 'lowpass', hz: 1800, toHz: 120, gain: 0.4, seconds: 0.9, delay: 0.22 },
      {
        wave: 'triangle',
        hz: D4,
        semitones: [0, 7, 12, 16, 19],
        step: 0.11,
        gain: 0.17,
        seconds: 1.1,
        delay: 0.45,
      },
    ],
  },
  shield_break: {
    priority: PRIORITY.impact,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: A6, semitones: [0, -5, -2, -9], step: 0.025, gain: 0.14, seconds: 0.18 },
      { filter: 'highpass', hz: 3800, toHz: 7000, gain: 0.12, seconds: 0.24 },
    ],
  },
  aoe_pulse: {
    priority: PRIORITY.action,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: 260, toHz: 52, gain: 0.28, seconds: 0.45, attack: 0.015 },
      { filter: 'bandpass', hz: 2400, toHz: 220, gain: 0.26, seconds: 0.45, attack: 0.03, q: 2 },
    ],
  },
} satisfies Record<string, Sting>;
