import { Juice, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { hitOf, show } from '../../../game/weapons/kit.ts';
import { parry } from '../../forks/parry/rules.ts';
import { riptide } from '../../forks/riptide/rules.ts';

const NOVA_KNOCK_BACK = 620;

export const nova: BaseWeaponDef = {
  order: 7,
  name: 'Nova Coil',
  description: 'A shock wave that hurls back everything near the ship.',
  slot: 'area',
  tag: 'energy',
  forks: [riptide, parry],
  color: 0x8f9dff,
  stats: {
    damage: [18, 24, 32, 45, 60],
    interval: [1.6, 1.6, 1.5, 1.45, 1.4],
    area: [165, 180, 195, 215, 240],
  },
  labels: { area: 'Reach' },
  againstBosses: 3,
  warmUp: 0.5,
  recoil: { sx: 1.22, sy: 1.18, dur: 0.4 },
  shipPulseStrength: 1,
  sound: weaponVoice(0.2, {
    wave: 'triangle',
    hz: 90,
    toHz: 520,
    gain: 0.14,
    attack: 0.02,
    seconds: 0.28,
  }),

  range: (volley) => volley.area * 0.85,
  fire(volley) {
    damageArea(ship, volley.area, hitOf(volley, NOVA_KNOCK_BACK));
    show('shockWave', volley, ship, volley.area);
    Juice.fire('aoe_pulse');
  },
};
