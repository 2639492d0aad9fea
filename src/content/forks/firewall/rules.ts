import { along, angle, cos, enemyGrid, ship, sin } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { hitOf, isPulsing, launch } from '../../../game/weapons/kit.ts';

/** A post throws back what touches it at `repel` units a second, if that is lighter than `holds`. */
const POST = { speed: 0, life: 3, pulseSteps: 18, repel: 240, holds: 30 };

export const firewall: ForkDef = {
  id: 'firewall',
  name: 'Firewall',
  description: `Your path is a burning fence for ${POST.life} s, which only giants can cross.`,
  color: 0x70c0ff,
  stats: { damage: [8, 12, 20], interval: 0.16, area: [34, 37, 40] },
  labels: { damage: 'Damage a tick', interval: null, area: 'Fire radius' },
  againstBosses: 1.5,
  sound: weaponVoice(
    0.6,
    {
      wave: 'triangle',
      hz: 131,
      semitones: [0, 7],
      step: 0,
      gain: 0.08,
      attack: 0.25,
      seconds: 0.65,
    },
    { filter: 'bandpass', hz: 1800, gain: 0.1, attack: 0.3, seconds: 0.6 },
  ),

  fire: (volley) =>
    void launch(volley, along(ship, ahead(), -ship.radius), ahead(), {
      ...POST,
      radius: volley.area,
    }),
  fly(post) {
    for (const enemy of enemyGrid.query(post.x, post.y, post.radius)) {
      if (enemy.mass >= POST.holds) continue;
      const outward = angle(post, enemy);
      enemy.vx = cos(outward) * POST.repel;
      enemy.vy = sin(outward) * POST.repel;
    }
    // It burns a little beyond where it holds them.
    if (isPulsing(post, POST.pulseSteps)) damageArea(post, 1.5 * post.radius, hitOf(post, 0));
    return true;
  },
};
