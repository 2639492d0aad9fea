import { ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { stun } from '../../../game/combat/harm-enemy.ts';
import { explode, launch } from '../../../game/weapons/kit.ts';

const SHELL = { range: 420, speed: 0, radius: 14, life: 1.1, stun: 1 };

export const mortar: ForkDef = {
  id: 'mortar',
  name: 'Plumb Bomb',
  description: `Goes straight up, and lands where you were ${SHELL.life} s ago. It stuns those who follow.`,
  color: 0xffe0b0,
  stats: { damage: [59, 72, 89], interval: [2.4, 2.25, 2.1], area: [165, 180, 200] },
  recoil: { sx: 1.3, sy: 1.3, dur: 0.35 },
  againstBosses: 5,
  sound: weaponVoice(
    0.5,
    { wave: 'sine', hz: 110, toHz: 50, gain: 0.25, seconds: 0.12 },
    { wave: 'sine', hz: 2400, toHz: 700, gain: 0.06, attack: 0.5, delay: 0.3, seconds: 0.8 },
  ),

  range: SHELL.range,
  fire: (volley) => void launch(volley, ship, 0, SHELL),
  fly(shell) {
    if (shell.life <= 0) for (const enemy of explode(shell)) stun(enemy, SHELL.stun);
    return true;
  },
};
