import {
  along,
  Juice,
  ship,
  showEffect,
  SIM_DT,
  TAU,
  world,
  type WorldSites,
} from '../../../engine/index.ts';
import type { SiteRules } from '../../../game/catalog/site.ts';
import { ramStrength } from '../../../game/combat/contact.ts';
import { keepWhere } from '../../../game/lists.ts';
import { dropGems } from '../../../game/loot/salvage.ts';
import { burn } from '../../../game/sites/burn.ts';
import { isTouching, keepAsLeft, spend } from '../../../game/world/features.ts';

/** A disco ball's beams, which turn at `spin` radians a second. */
export const DISCO = {
  seconds: 9,
  beams: 6,
  length: 520,
  halfWidth: 14,
  spin: 1.1,
  damage: 9,
  gems: 4,
} as const;
type Ball = WorldSites['discoBalls'][number];

function stepBall(ball: Ball): boolean {
  if (ball.timer === null) {
    if (ramStrength(ship) === 0 || !isTouching(ball, ball.radius)) return true;
    ball.timer = DISCO.seconds;
    keepAsLeft(ball);
    Juice.fire('object_hit');
    showEffect('shockWave', ball, 160, disco.color, 'disco');
  }
  ball.angle += DISCO.spin * SIM_DT;
  for (let i = 0; i < DISCO.beams; i++)
    burn('disco', ball, along(ball, ball.angle + (TAU * i) / DISCO.beams, DISCO.length), DISCO);
  if ((ball.timer -= SIM_DT) > 0) return true;
  dropGems(ball, DISCO.gems);
  Juice.fire('object_destroyed');
  return spend(ball, 'disco');
}

export const disco: SiteRules = {
  order: 5,
  name: 'Disco Ball',
  description: 'Ram it, and it sprays beams all round.',
  color: 0xf0c8ff,
  build(plot, at) {
    plot.contents.discoBalls.push({ ...plot.feature(at, 36), angle: 0, timer: null });
  },
  step: () => keepWhere(world.discoBalls, stepBall),
};
