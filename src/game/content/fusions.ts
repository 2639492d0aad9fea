import { weaponVoice } from './voice.ts';
import type { FusionDef, WeaponDef } from './weapon-def.ts';
import { type WeaponId, WEAPONS } from './weapons.ts';

const TABLE = {
  scythe: {
    name: 'Reaper',
    description: 'Great blades that sweep out through the crowd, and back.',
    tags: ['kinetic', 'kinetic'],
    color: 0xd8f0ff,
    stats: { damage: 92, interval: 1.2, count: 3, area: 44 },
    warmUp: 0.3,
    recoil: { sx: 1.25, sy: 0.85, dur: 0.3 },
    shipPulseStrength: 1,
    sound: weaponVoice(0.2, {
      filter: 'bandpass',
      hz: 3000,
      toHz: 500,
      q: 6,
      gain: 0.4,
      attack: 0.05,
      seconds: 0.45,
    }),
  },
  ricochet: {
    name: 'Ricochet',
    description: 'Charged discs that glance from enemy to enemy, harder each time.',
    tags: ['kinetic', 'energy'],
    color: 0x7dffea,
    stats: { damage: 42, interval: 0.4, count: 2, pierce: 9 },
    warmUp: 0.1,
    recoil: { sx: 0.9, sy: 0.94, dur: 0.18 },
    shipPulseStrength: 0.7,
    sound: weaponVoice(0.15, {
      wave: 'triangle',
      hz: 1175,
      semitones: [0, 5, 10],
      step: 0.05,
      gain: 0.16,
      seconds: 0.06,
    }),
  },
  cluster: {
    name: 'Cluster Shell',
    description: 'A shell that bursts into a ring of bomblets.',
    tags: ['kinetic', 'explosive'],
    color: 0xffe08a,
    stats: { damage: 120, interval: 1, count: 9, area: 70 },
    warmUp: 0.3,
    recoil: { sx: 1.2, sy: 0.76, dur: 0.3 },
    shipPulseStrength: 1,
    sound: weaponVoice(
      0.2,
      { wave: 'square', hz: 120, toHz: 60, gain: 0.11, seconds: 0.16 },
      { wave: 'sine', hz: 2100, toHz: 1400, gain: 0.04, delay: 0.08, seconds: 0.3 },
    ),
  },
  meteor: {
    name: 'Meteor',
    description: 'A molten rock that bowls through the crowd and leaves it burning.',
    tags: ['kinetic', 'thermal'],
    color: 0xff7a2a,
    stats: { damage: 150, interval: 0.9, area: 58 },
    warmUp: 0.5,
    recoil: { sx: 1.28, sy: 0.7, dur: 0.45 },
    shipPulseStrength: 1,
    sound: weaponVoice(0.3, {
      filter: 'lowpass',
      hz: 260,
      toHz: 90,
      gain: 0.55,
      attack: 0.06,
      seconds: 0.7,
    }),
  },
  tempest: {
    name: 'Tempest',
    description: 'A storm that strikes all round the ship, and stuns what it hits.',
    tags: ['energy', 'energy'],
    color: 0xa8c0ff,
    stats: { damage: 92, interval: 0.42, count: 3, area: 62 },
    warmUp: 0.12,
    recoil: { sx: 1.05, sy: 1.1, dur: 0.12 },
    shipPulseStrength: 0.6,
    sound: weaponVoice(
      0.25,
      { filter: 'highpass', hz: 2400, toHz: 500, gain: 0.18, seconds: 0.14 },
      { filter: 'lowpass', hz: 180, gain: 0.3, delay: 0.06, seconds: 0.4 },
    ),
  },
  singularity: {
    name: 'Singularity',
    description: 'A black hole that drags the crowd together, then bursts.',
    tags: ['energy', 'explosive'],
    color: 0xb98cff,
    stats: { damage: 290, interval: 2.6, area: 220 },
    againstBosses: 2,
    warmUp: 0.7,
    recoil: { sx: 0.78, sy: 0.78, dur: 0.5 },
    shipPulseStrength: 1,
    sound: weaponVoice(0.5, {
      wave: 'sine',
      hz: 520,
      toHz: 38,
      gain: 0.2,
      attack: 0.15,
      seconds: 1.4,
    }),
  },
  corona: {
    name: 'Corona',
    description: 'Beams that wheel round the ship without pause.',
    tags: ['energy', 'thermal'],
    color: 0xfff0a8,
    stats: { damage: 45, interval: 3, count: 3, area: 400 },
    warmUp: 0.2,
    recoil: { sx: 1.1, sy: 1.1, dur: 0.7 },
    shipPulseStrength: 0.5,
    sound: weaponVoice(1, {
      wave: 'sine',
      hz: 587,
      semitones: [0, 7, 16],
      step: 0,
      gain: 0.04,
      attack: 0.5,
      seconds: 1.8,
    }),
  },
  barrage: {
    name: 'Barrage',
    description: 'A carpet of bombs that rolls out ahead of the ship.',
    tags: ['explosive', 'explosive'],
    color: 0xffb060,
    stats: { damage: 150, interval: 0.9, count: 12, area: 115 },
    warmUp: 0.4,
    recoil: { sx: 1.3, sy: 0.95, dur: 0.34 },
    shipPulseStrength: 1,
    sound: weaponVoice(0.3, {
      wave: 'triangle',
      hz: 98,
      semitones: [0, 0, -2, -2, -5],
      step: 0.08,
      gain: 0.24,
      seconds: 0.1,
    }),
  },
  wildfire: {
    name: 'Wildfire',
    description: 'Wisps that burst into flame, and breed from their kills.',
    tags: ['explosive', 'thermal'],
    color: 0xd8ff5a,
    stats: { damage: 95, interval: 0.9, count: 2, pierce: 2, area: 50 },
    warmUp: 0.15,
    recoil: { sx: 0.93, sy: 1.1, dur: 0.3 },
    shipPulseStrength: 0.6,
    sound: weaponVoice(
      0.2,
      { wave: 'sine', hz: 400, toHz: 1500, gain: 0.07, attack: 0.05, seconds: 0.22 },
      { filter: 'bandpass', hz: 1400, gain: 0.1, seconds: 0.3 },
    ),
  },
  sun: {
    name: 'Captive Sun',
    description: 'A small star in tow, which swells with the ship’s heat.',
    tags: ['thermal', 'thermal'],
    color: 0xffc040,
    stats: { damage: 105, interval: 4, area: 150 },
    warmUp: 0.3,
    recoil: { sx: 1.12, sy: 1.04, dur: 0.9 },
    shipPulseStrength: 0.5,
    sound: weaponVoice(1, {
      wave: 'sawtooth',
      hz: 55,
      semitones: [0, 7],
      step: 0,
      gain: 0.05,
      attack: 0.7,
      seconds: 2,
    }),
  },
} satisfies Record<string, FusionDef>;

/** The id of a fusion. */
export type FusionId = keyof typeof TABLE;

/** The fusion of each pair of damage tags. */
export const FUSIONS: Record<FusionId, FusionDef> = TABLE;

/** The id of anything that can sit in a weapon slot. */
export type ArmId = WeaponId | FusionId;

/** The weapons and the fusions together. */
export const ARSENAL: Record<ArmId, WeaponDef> = { ...WEAPONS, ...FUSIONS };
