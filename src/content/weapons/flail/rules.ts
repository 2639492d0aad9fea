import { magnitude, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { BaseWeaponDef } from '../../../game/catalog/weapon.ts';
import { swing } from '../../../game/weapons/chain.ts';
import { cutThrough, sustain } from '../../../game/weapons/escort.ts';
import { cracking, hitOf } from '../../../game/weapons/kit.ts';
import { hammer } from '../../forks/hammer/rules.ts';
import { lash } from '../../forks/lash/rules.ts';

/** The ball deals its damage at `speed`, and in proportion at others. From `cracking` it cracks armour. Its `radius` is a share of the chain. */
export const BALL = {
  radius: 0.28,
  speed: 300,
  cracking: 600,
  least: 0.4,
  pulseSteps: 15,
  knockBack: 260,
};

export const flail: BaseWeaponDef = {
  order: 16,
  name: 'Wrecking Ball',
  description: 'A ball on a chain, swung by your turns. Fast, it hits harder and cracks armour.',
  slot: 'special',
  tag: 'kinetic',
  forks: [hammer, lash],
  color: 0xa8c8f0,
  stats: { damage: [30, 44, 64, 100, 160], interval: 2.5, area: [115, 130, 150, 175, 210] },
  labels: { interval: null, area: 'Chain length' },
  againstBosses: 2,
  warmUp: 0.1,
  recoil: { sx: 0.96, sy: 1.05, dur: 0.4 },
  shipPulseStrength: 0.3,
  sound: weaponVoice(
    0.5,
    { wave: 'square', hz: 1900, semitones: [0, -5, 2], step: 0.12, gain: 0.035, seconds: 0.04 },
    { wave: 'sine', hz: 95, gain: 0.12, attack: 0.15, seconds: 0.4 },
  ),

  fire: (volley) => sustain(volley, BALL.radius * volley.area),
  fly(ball) {
    swing(ball, ship, ball.area);
    const speed = magnitude(ball.vx, ball.vy);
    const hit = hitOf(ball, BALL.knockBack, Math.max(BALL.least, speed / BALL.speed));
    cutThrough(ball, BALL.pulseSteps, cracking(hit, speed >= BALL.cracking));
    return true;
  },
};
