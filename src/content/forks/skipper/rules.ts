import { along, angle, ship, turnToward } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { shipSpeed } from '../../../game/ship/readings.ts';
import { nearestEnemy, roughlyAhead } from '../../../game/weapons/aim.ts';
import { flyLobbed } from '../../../game/weapons/flight.ts';
import { lobAt } from '../../../game/weapons/kit.ts';

/** It skips once, and once more for each `speedPerSkip` of the ship's, and veers up to `veer` radians each time. */
const STONE = {
  range: 560,
  first: 190,
  stride: 125,
  seconds: 0.24,
  speedPerSkip: 130,
  most: 6,
  veer: 1.1,
  seek: 300,
};

export const skipper: ForkDef = {
  id: 'skipper',
  name: 'Skip Bomb',
  description: `Bounces after enemies and bursts at each touch: once more for every ${STONE.speedPerSkip} of your speed.`,
  color: 0x80d0ff,
  stats: { damage: [48, 75, 119], interval: [1.2, 1.1, 1], area: [84, 94, 106] },
  sound: weaponVoice(0.3, {
    wave: 'sine',
    hz: 520,
    semitones: [0, 3, 6, 9],
    step: 0.16,
    gain: 0.14,
    seconds: 0.07,
  }),

  range: STONE.range,
  fire(volley) {
    const stone = lobAt(
      volley,
      ship,
      along(ship, roughlyAhead(STONE.range, STONE.veer), STONE.first),
      STONE.seconds,
    );
    stone.pierce += Math.min(STONE.most, Math.floor(shipSpeed() / STONE.speedPerSkip));
  },
  fly(stone) {
    flyLobbed(stone);
    if (stone.life > 0 || stone.pierce-- <= 0) return true;
    const prey = nearestEnemy(along(stone, stone.angle, STONE.stride), STONE.seek);
    const heading = prey ? turnToward(stone.angle, angle(stone, prey), STONE.veer) : stone.angle;
    lobAt(stone, stone, along(stone, heading, STONE.stride), STONE.seconds);
    return true;
  },
};
