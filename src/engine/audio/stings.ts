import type { JuiceEvent } from '../vfx/juice-table.ts';
import type { Sting } from './sting.ts';

// Priorities, from the sounds that nobody would miss to those that must be heard.
const TEXTURE = 0;
const ACTION = 1;
const IMPACT = 2;
const REWARD = 3;
const DANGER = 4;
const MILESTONE = 5;
const FATE = 6;

// Hertz. Every tune is on D, so that two at once agree.
const D4 = 293.66;
const A4 = 440;
const D5 = 587.33;
const A5 = 880;
const D6 = 1174.66;
const A6 = 1760;

/** The sound of each Juice event. */
export const STINGS: Record<JuiceEvent, Sting> = {
  player_shot: {
    priority: TEXTURE,
    gap: 0.07,
    layers: [
      { wave: 'triangle', hz: 1250, toHz: 420, gain: 0.13, seconds: 0.09 },
      { filter: 'bandpass', hz: 4200, gain: 0.04, seconds: 0.03 },
    ],
  },
  kill: {
    priority: REWARD,
    gap: 0.3,
    isTune: true,
    layers: [
      { wave: 'triangle', hz: D5, semitones: [0, 7, 12], step: 0.045, gain: 0.2, seconds: 0.22 },
    ],
  },
  enemy_kill_tiny: {
    priority: TEXTURE,
    gap: 0.05,
    layers: [
      { wave: 'sine', hz: 620, toHz: 230, gain: 0.14, seconds: 0.08 },
      { filter: 'bandpass', hz: 2600, toHz: 1100, gain: 0.15, seconds: 0.06 },
    ],
  },
  enemy_kill: {
    priority: ACTION,
    gap: 0.07,
    layers: [
      { wave: 'triangle', hz: 340, toHz: 95, gain: 0.26, seconds: 0.17 },
      { filter: 'bandpass', hz: 1900, toHz: 450, gain: 0.36, seconds: 0.16 },
    ],
  },
  enemy_kill_large: {
    priority: IMPACT,
    gap: 0.12,
    layers: [
      { wave: 'sine', hz: 170, toHz: 48, gain: 0.42, seconds: 0.42 },
      { wave: 'triangle', hz: 290, toHz: 80, gain: 0.14, seconds: 0.22 },
      { filter: 'lowpass', hz: 2600, toHz: 200, gain: 0.4, seconds: 0.42 },
    ],
  },
  elite_kill: {
    priority: REWARD,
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
    priority: ACTION,
    gap: 0.09,
    layers: [
      { wave: 'triangle', hz: 210, toHz: 130, gain: 0.26, seconds: 0.13 },
      { wave: 'square', hz: 317, toHz: 260, gain: 0.04, seconds: 0.08 },
      { filter: 'bandpass', hz: 1100, gain: 0.36, seconds: 0.08, q: 3 },
    ],
  },
  boss_kill: {
    priority: FATE,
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

  player_hit: {
    priority: DANGER,
    gap: 0.12,
    layers: [
      { wave: 'triangle', hz: 260, toHz: 110, gain: 0.26, seconds: 0.12 },
      { filter: 'bandpass', hz: 900, gain: 0.26, seconds: 0.06 },
    ],
  },
  player_hull_hit: {
    priority: DANGER,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: 140, toHz: 50, gain: 0.42, seconds: 0.32 },
      { wave: 'sawtooth', hz: 185, toHz: 70, gain: 0.12, seconds: 0.24 },
      { filter: 'bandpass', hz: 1500, toHz: 300, gain: 0.55, seconds: 0.28, q: 2 },
    ],
  },
  shield_hit: {
    priority: DANGER,
    gap: 0.12,
    layers: [
      { wave: 'sine', hz: 1040, toHz: 700, gain: 0.2, seconds: 0.24 },
      { wave: 'sine', hz: 1075, toHz: 690, gain: 0.12, seconds: 0.24 },
      { filter: 'highpass', hz: 5200, gain: 0.06, seconds: 0.1 },
    ],
  },
  shield_break: {
    priority: IMPACT,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: A6, semitones: [0, -5, -2, -9], step: 0.025, gain: 0.14, seconds: 0.18 },
      { filter: 'highpass', hz: 3800, toHz: 7000, gain: 0.12, seconds: 0.24 },
    ],
  },
  shield_broken: {
    priority: DANGER,
    gap: 0.4,
    layers: [
      { wave: 'sawtooth', hz: 720, toHz: 90, gain: 0.13, seconds: 0.55 },
      { wave: 'sine', hz: 360, toHz: 60, gain: 0.32, seconds: 0.5 },
      { wave: 'sine', hz: D6, semitones: [6, 0, -5, -11], step: 0.05, gain: 0.12, seconds: 0.26 },
      { filter: 'highpass', hz: 6000, toHz: 1800, gain: 0.14, seconds: 0.4 },
    ],
  },
  invuln: {
    priority: REWARD,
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
    priority: FATE,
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

  levelup: {
    priority: MILESTONE,
    gap: 0.15,
    isTune: true,
    layers: [
      { wave: 'triangle', hz: D5, semitones: [0, 4, 7, 12], step: 0.07, gain: 0.22, seconds: 0.55 },
      { wave: 'sine', hz: D4, semitones: [0, 7], step: 0, gain: 0.15, seconds: 0.85, attack: 0.04 },
      { wave: 'sine', hz: 2349, gain: 0.06, seconds: 0.6, delay: 0.28 },
    ],
  },
  warp_collect: {
    priority: REWARD,
    gap: 0.2,
    isTune: true,
    layers: [
      { wave: 'sine', hz: 220, toHz: 1760, gain: 0.26, seconds: 0.42, attack: 0.12 },
      { wave: 'triangle', hz: 330, toHz: 2640, gain: 0.08, seconds: 0.42, attack: 0.12 },
      { filter: 'bandpass', hz: 600, toHz: 6000, gain: 0.2, seconds: 0.4, attack: 0.15 },
    ],
  },

  beacon_done: {
    priority: MILESTONE,
    gap: 0.3,
    isTune: true,
    layers: [
      { wave: 'sine', hz: A5, semitones: [0, 5], step: 0.16, gain: 0.26, seconds: 0.8 },
      { wave: 'triangle', hz: 294, gain: 0.18, seconds: 0.7, attack: 0.02 },
    ],
  },
  event_done: {
    priority: MILESTONE,
    gap: 0.3,
    isTune: true,
    layers: [
      { wave: 'triangle', hz: D4, semitones: [0, 7, 12, 16], step: 0.02, gain: 0.16, seconds: 0.9 },
      { wave: 'sine', hz: 147, toHz: 73, gain: 0.26, seconds: 0.45 },
    ],
  },
  solar_flare: {
    priority: DANGER,
    gap: 0.6,
    layers: [
      { filter: 'lowpass', hz: 250, toHz: 2600, gain: 0.5, seconds: 1.3, attack: 0.4 },
      { wave: 'sawtooth', hz: 55, toHz: 82, gain: 0.09, seconds: 1.2, attack: 0.35 },
      { wave: 'sine', hz: 82, toHz: 110, gain: 0.18, seconds: 1.2, attack: 0.35 },
    ],
  },
  extraction_done: {
    priority: MILESTONE,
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
    priority: REWARD,
    gap: 0.3,
    isTune: true,
    layers: [
      { filter: 'bandpass', hz: 3200, toHz: 800, gain: 0.3, seconds: 0.08 },
      { wave: 'triangle', hz: A5, semitones: [0, 0, 5], step: 0.075, gain: 0.24, seconds: 0.24 },
    ],
  },
  detected: {
    priority: DANGER,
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

  comet_catch: {
    priority: REWARD,
    gap: 0.1,
    isTune: true,
    layers: [
      { wave: 'sine', hz: D6, semitones: [0, 7, 12], step: 0.04, gain: 0.18, seconds: 0.3 },
      { filter: 'highpass', hz: 6500, gain: 0.04, seconds: 0.25, attack: 0.03 },
    ],
  },
  crate_break: {
    priority: ACTION,
    gap: 0.08,
    layers: [
      { wave: 'triangle', hz: 430, toHz: 190, gain: 0.22, seconds: 0.09 },
      { filter: 'bandpass', hz: 1400, gain: 0.45, seconds: 0.08, q: 2 },
      { filter: 'bandpass', hz: 2300, gain: 0.3, seconds: 0.1, q: 3, delay: 0.05 },
    ],
  },
  crate_break_big: {
    priority: IMPACT,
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

  ram_hit_light: {
    priority: IMPACT,
    gap: 0.07,
    layers: [
      { wave: 'sine', hz: 230, toHz: 85, gain: 0.32, seconds: 0.13 },
      { filter: 'bandpass', hz: 1500, toHz: 600, gain: 0.36, seconds: 0.09 },
    ],
  },
  ram_hit_medium: {
    priority: IMPACT,
    gap: 0.09,
    layers: [
      { wave: 'sine', hz: 195, toHz: 58, gain: 0.44, seconds: 0.22 },
      { wave: 'triangle', hz: 410, toHz: 150, gain: 0.14, seconds: 0.12 },
      { filter: 'lowpass', hz: 3000, toHz: 400, gain: 0.36, seconds: 0.19 },
    ],
  },
  ram_hit_heavy: {
    priority: IMPACT,
    gap: 0.12,
    layers: [
      { wave: 'sine', hz: 165, toHz: 40, gain: 0.56, seconds: 0.38 },
      { wave: 'square', hz: 250, toHz: 65, gain: 0.08, seconds: 0.17 },
      { filter: 'lowpass', hz: 4600, toHz: 260, gain: 0.48, seconds: 0.34 },
      { wave: 'triangle', hz: 930, toHz: 820, gain: 0.06, seconds: 0.26 },
    ],
  },
  object_hit: {
    priority: ACTION,
    gap: 0.14,
    layers: [
      { wave: 'triangle', hz: 150, toHz: 75, gain: 0.3, seconds: 0.13 },
      { filter: 'lowpass', hz: 1100, toHz: 300, gain: 0.44, seconds: 0.13 },
    ],
  },
  object_destroyed: {
    priority: IMPACT,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: 115, toHz: 45, gain: 0.36, seconds: 0.45 },
      { filter: 'lowpass', hz: 1500, toHz: 140, gain: 0.55, seconds: 0.55 },
      { filter: 'bandpass', hz: 750, toHz: 350, gain: 0.4, seconds: 0.25, q: 2, delay: 0.11 },
    ],
  },

  aoe_pulse: {
    priority: ACTION,
    gap: 0.15,
    layers: [
      { wave: 'sine', hz: 260, toHz: 52, gain: 0.28, seconds: 0.45, attack: 0.015 },
      { filter: 'bandpass', hz: 2400, toHz: 220, gain: 0.26, seconds: 0.45, attack: 0.03, q: 2 },
    ],
  },
  player_death: {
    priority: FATE,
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
};
