// Machines that the ship can turn on its enemies.

import { SIM_DT } from '../../../engine/core/config/index.ts';
import { along, countDown, type Point, TAU } from '../../../engine/core/math/index.ts';
import { game, ship, world, type WorldSites } from '../../../engine/core/state/index.ts';
import { showEffect } from '../../../engine/vfx/effects.ts';
import { Juice } from '../../../engine/vfx/juice.ts';
import { ramStrength } from '../../combat/contact.ts';
import { damageLine } from '../../combat/harm-enemy.ts';
import { SITES } from '../../content/sites.ts';
import { keepWhere } from '../../lists.ts';
import { dropGems } from '../../loot/salvage.ts';
import { scaled } from '../../progress/powers.ts';
import { isTouching, keepAsLeft, spend } from './kit.ts';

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
/** How long a touched pylon stays live, and the lightning between two that are. */
export const PYLON = { seconds: 25, halfWidth: 20, damage: 14 } as const;

/** Both hurt once in this many steps. */
const PULSE_STEPS = 6;

type Ball = WorldSites['discoBalls'][number];
type Pylon = WorldSites['connNodes'][number];

function burn(
  source: string,
  from: Point,
  to: Point,
  { halfWidth, damage }: typeof DISCO | typeof PYLON,
): void {
  if (game._simFrame % PULSE_STEPS !== 0) return;
  damageLine(from, to, halfWidth, { source, damage: scaled(damage), knockBack: 40 });
}

function stepBall(ball: Ball): boolean {
  if (ball.timer === null) {
    if (ramStrength(ship) === 0 || !isTouching(ball, ball.radius)) return true;
    ball.timer = DISCO.seconds;
    keepAsLeft(ball);
    Juice.fire('object_hit');
    showEffect('shockWave', ball, 160, SITES.disco.color, 'disco');
  }
  ball.angle += DISCO.spin * SIM_DT;
  for (let i = 0; i < DISCO.beams; i++)
    burn('disco', ball, along(ball, ball.angle + (TAU * i) / DISCO.beams, DISCO.length), DISCO);
  if ((ball.timer -= SIM_DT) > 0) return true;
  dropGems(ball, DISCO.gems);
  Juice.fire('object_destroyed');
  return spend(ball, 'disco');
}

/** Visits each pair of pylons that lightning joins. */
function forEachArc(visit: (a: Pylon, b: Pylon) => void): void {
  const pylons = world.connNodes;
  for (let i = 0; i < pylons.length; i++) {
    const a = pylons[i]!;
    for (let j = i + 1; a.timer > 0 && pylons[j]?.group === a.group; j++)
      if (pylons[j]!.timer > 0) visit(a, pylons[j]!);
  }
}

function powerPylon(pylon: Pylon): void {
  pylon.timer = countDown(pylon.timer, SIM_DT);
  if (!isTouching(pylon, 2 * pylon.radius)) return;
  if (pylon.timer === 0) {
    Juice.fire('object_hit');
    showEffect('shockWave', pylon, 70, SITES.pylons.color, 'pylons');
  }
  pylon.timer = PYLON.seconds;
}

const arc = (a: Pylon, b: Pylon): void => burn('pylons', a, b, PYLON);

/** One step of the disco balls and the pylons. */
export function updateDevices(): void {
  keepWhere(world.discoBalls, stepBall);
  world.connNodes.forEach(powerPylon);
  forEachArc(arc);
}
