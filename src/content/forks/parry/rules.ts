import { atan2, easeOutCubic, enemyGrid, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageEnemy } from '../../../game/combat/harm-enemy.ts';
import { moveTo, piercing } from '../../../game/weapons/flight.ts';
import { hitOf, launch } from '../../../game/weapons/kit.ts';
import { cutShots } from '../../../game/weapons/reach.ts';

const GUARD = { speed: 0, radius: 20, life: 0.45, knockBack: 200 };
const RIPOSTE = { speed: 950, radius: 9, life: 0.7, damage: 2 };

/** What the guard has, and a returned shot lacks. */
interface Guard {
  isGuard: true;
}

const flyRiposte = piercing(200);

export const parry: ForkDef<Guard> = {
  id: 'parry',
  name: 'Parry Coil',
  description: `A ring that strikes enemies, and sends their shots back for ×${RIPOSTE.damage} its damage.`,
  color: 0xb0ffd8,
  stats: { damage: [43, 57, 77], interval: [1.5, 1.4, 1.3], pierce: 3, area: [190, 205, 225] },
  labels: { pierce: null, area: 'Reach' },
  sound: weaponVoice(0.3, {
    wave: 'triangle',
    hz: 1047,
    semitones: [0, 6.3, 15.2],
    step: 0,
    gain: 0.06,
    seconds: 0.42,
  }),

  fire: (volley) => void launch(volley, ship, 0, { ...GUARD, own: { isGuard: true } }),
  fly(bullet) {
    if (!bullet.own) return flyRiposte(bullet);
    moveTo(bullet, ship);
    const reach = bullet.area * easeOutCubic(Math.min(1, bullet.age / GUARD.life));
    for (const enemy of enemyGrid.query(ship.x, ship.y, reach)) {
      if (bullet.hits.has(enemy.eid)) continue;
      bullet.hits.add(enemy.eid);
      damageEnemy(enemy, hitOf(bullet, GUARD.knockBack), ship);
    }
    cutShots(bullet, reach, (shot) => {
      launch(bullet, shot, atan2(-shot.vy, -shot.vx), RIPOSTE).damage *= RIPOSTE.damage;
    });
    return true;
  },
};
