import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy } from '../../../game/combat/harm-enemy.ts';
import { wakePoints } from '../../../game/dust/wake.ts';
import { nearestEnemy } from '../../../game/weapons/aim.ts';
import { hitOf, trace } from '../../../game/weapons/kit.ts';

/** Lightning leaves the wake at every `stride`th of its points, counted from the ship. */
const WIRE = { range: 800, stride: 7 };

export const livewire: ForkDef = {
  id: 'livewire',
  name: 'Live Wake',
  description: 'Lightning leaps from all along your wake. Wrap it round a crowd.',
  color: 0xb0f0ff,
  stats: {
    damage: [16, 20, 24],
    interval: [0.7, 0.62, 0.55],
    count: [2, 2, 3],
    area: [140, 155, 170],
  },
  labels: { count: 'Bolts a spot', area: 'Reach' },
  againstBosses: 3,
  sound: weaponVoice(0.2, {
    wave: 'square',
    hz: 2800,
    semitones: [0, -3, -7, -10, -14, -17],
    step: 0.04,
    gain: 0.08,
    seconds: 0.03,
  }),

  range: WIRE.range,
  fire(volley) {
    const wake = wakePoints();
    const struck = new Set<number>();
    for (let back = 0; back === 0 || back < wake.length; back += WIRE.stride) {
      const from = back === 0 ? ship : wake.at(-1 - back)!;
      for (let i = 0; i < volley.count; i++) {
        const enemy = nearestEnemy(from, volley.area, struck);
        if (!enemy) break;
        struck.add(enemy.eid);
        damageEnemy(enemy, hitOf(volley, 40), from);
        trace(volley, from, enemy, 3);
      }
    }
  },
};
