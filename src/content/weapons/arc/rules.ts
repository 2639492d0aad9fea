import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { ARC_RANGE, chainLightning } from '../../../game/weapons/lightning.ts';
import { leash } from '../../forks/leash/rules.ts';
import { livewire } from '../../forks/livewire/rules.ts';

export const arc: BaseWeaponDef = {
  order: 5,
  name: 'Arc Caster',
  description: 'Lightning that leaps from the nearest enemy to the next.',
  slot: 'seeking',
  tag: 'energy',
  forks: [leash, livewire],
  color: 0x9fd0ff,
  stats: {
    damage: [17, 22, 26, 30, 37],
    interval: [0.7, 0.65, 0.6, 0.54, 0.48],
    pierce: [4, 6, 8, 11, 14],
    area: [130, 135, 140, 150, 160],
  },
  labels: { pierce: 'Jumps', area: 'Jump range' },
  warmUp: 0.2,
  recoil: { sx: 0.92, sy: 1.06, dur: 0.14 },
  shipPulseStrength: 0.6,
  sound: weaponVoice(
    0.1,
    {
      wave: 'sawtooth',
      hz: 1500,
      semitones: [0, 9, -4, 13],
      step: 0.018,
      gain: 0.05,
      seconds: 0.035,
    },
    { filter: 'highpass', hz: 3500, gain: 0.09, seconds: 0.12 },
  ),
  range: ARC_RANGE,
  fire: (volley) => chainLightning(volley),
};
