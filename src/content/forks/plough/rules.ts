import {
  along,
  angle,
  angleDiff,
  enemyGrid,
  type PlayerBullet,
  type Point,
  pointToSegDist,
  ship,
} from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { abeam, ahead } from '../../../game/weapons/aim.ts';
import { isBiting, sustain } from '../../../game/weapons/escort.ts';
import { moveTo, strike } from '../../../game/weapons/flight.ts';
import { cutShots, shove } from '../../../game/weapons/reach.ts';

/** The wedge's point is `ahead` of the ship, and its two edges sweep back by `sweep` radians. */
export const WEDGE = { ahead: 78, sweep: 2.25, radius: 20, pulseSteps: 8, throw: 420 };

/** Where one edge of the wedge ends. */
function edgeEnd(point: PlayerBullet, side: number): Point {
  return along(point, point.angle + side * WEDGE.sweep, point.area);
}

export const plough: ForkDef = {
  id: 'plough',
  name: 'Saw Plough',
  description: 'A wedge of saws on the bow, which throws enemies aside and stops their shots.',
  color: 0xdcecff,
  stats: { damage: [29, 42, 62], interval: 3, area: [125, 150, 180] },
  labels: { damage: 'Damage a tick', interval: null, area: 'Edge length' },
  sound: weaponVoice(0.5, {
    wave: 'sawtooth',
    hz: 82,
    semitones: [0, 3, 0, 3, 0, 3],
    step: 0.09,
    gain: 0.14,
    seconds: 0.1,
  }),

  fire: (volley) => sustain(volley, WEDGE.radius),
  fly(point) {
    point.angle = ahead();
    moveTo(point, along(ship, point.angle, WEDGE.ahead));
    if (ship.stalled) return true;
    cutShots(point, point.area / 2);
    if (!isBiting(point, WEDGE.pulseSteps)) return true;
    for (const enemy of enemyGrid.query(point.x, point.y, point.area + point.radius)) {
      const side = angleDiff(point.angle, angle(ship, enemy)) < 0 ? -1 : 1;
      if (pointToSegDist(enemy, point, edgeEnd(point, side)) > point.radius + enemy.radius)
        continue;
      strike(point, enemy, 0);
      shove(enemy, abeam(side), WEDGE.throw);
    }
    return true;
  },
};
