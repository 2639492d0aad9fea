import { CFG, dist, ship, SIM_DT } from '../../../engine/index.ts';
import type { EnemyDef } from '../../../game/catalog/enemy.ts';
import { enemyVoice } from '../../../game/catalog/voice.ts';
import { announce, begin } from '../../../game/enemies/kit.ts';
import { faceShip, fly } from '../../../game/horde/index.ts';

/** A leech within `reach` for its wind-up latches on, and lets go beyond `snap`. Heat is per second. */
const TETHER = { reach: 170, snap: 270, standOff: 125, windUp: 0.5, heat: 14, shock: 0.25 };

/** While it strikes, it is tethered to the ship: it feeds it heat and saps its engines. */
export const leech: EnemyDef = {
  order: 8,
  name: 'Leech',
  description: 'Its tether heats your ship and saps its speed.',
  color: 0x2fd8c8,
  radius: 14,
  mass: 1.5,
  hp: 30,
  speed: 235,
  damage: 6,
  xp: 4,
  from: 7,
  weight: 2,
  limit: 4,
  sound: enemyVoice(0.5, {
    wave: 'sawtooth',
    hz: 62,
    semitones: [0, 0.4],
    step: 0,
    gain: 0.08,
    attack: 0.05,
    seconds: 0.5,
  }),

  think(enemy, { speed, distance }) {
    faceShip(enemy);
    fly(enemy, speed * Math.min(1, (distance - TETHER.standOff) / 60), speed * 0.3);
    if (distance > (enemy.action === 'advance' ? TETHER.reach : TETHER.snap))
      return begin(enemy, 'advance', 0);
    if (enemy.action === 'advance') return begin(enemy, 'windUp', TETHER.windUp);
    if (enemy.actionTimer > 0 && enemy.action === 'windUp') return;
    if (enemy.action === 'windUp') announce(enemy, dist(enemy, ship));
    enemy.action = 'strike';
    if (ship.invulnerable) return;
    ship.electricHitTimer = TETHER.shock;
    if (!ship.stalled) ship.heat = Math.min(CFG.heat.max, ship.heat + TETHER.heat * SIM_DT);
  },
};
