import { randRange, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { shipSpeed } from '../../../game/ship/readings.ts';
import { leading, nearestEnemy } from '../../../game/weapons/aim.ts';
import { piercing } from '../../../game/weapons/flight.ts';
import { launch } from '../../../game/weapons/kit.ts';

/** It fires one more round for each `speedPerRound` of the ship's speed, up to `most` in all. */
const ROUND = { range: 520, speed: 1500, radius: 5, life: 0.42, waver: 0.07 };
const SPIN = { speedPerRound: 200, most: 5, stagger: 0.06 };

export const gatling: ForkDef = {
  id: 'gatling',
  name: 'Turbine Gun',
  description: `Spun by flying: one more round a burst for every ${SPIN.speedPerRound} of speed.`,
  color: 0x6ff0ff,
  stats: { damage: [15, 22, 32], interval: [0.22, 0.2, 0.17], pierce: [2, 3, 3] },
  sound: weaponVoice(0.12, {
    wave: 'square',
    hz: 620,
    semitones: [0, 1, 2, 3],
    step: 0.03,
    gain: 0.08,
    seconds: 0.025,
  }),

  range: ROUND.range,
  fire(volley) {
    const target = nearestEnemy(ship, ROUND.range);
    if (!target) return;
    const rounds = Math.min(SPIN.most, 1 + Math.floor(shipSpeed() / SPIN.speedPerRound));
    for (let i = 0; i < rounds; i++) {
      const speed = ROUND.speed * (1 - SPIN.stagger * i);
      const heading = leading(target, speed) + (i === 0 ? 0 : randRange(-ROUND.waver, ROUND.waver));
      launch(volley, ship, heading, { ...ROUND, speed });
    }
  },
  fly: piercing(90),
};
