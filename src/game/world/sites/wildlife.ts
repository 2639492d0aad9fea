import { SIM_DT, VIEW_RADIUS } from '../../../engine/core/config/index.ts';
import {
  along,
  circleOverlap,
  cos,
  sin,
  TAU,
  xpForLevel,
} from '../../../engine/core/math/index.ts';
import {
  drift,
  game,
  type Mover,
  ship,
  world,
  type WorldSites,
} from '../../../engine/core/state/index.ts';
import { showEffect } from '../../../engine/vfx/effects.ts';
import { Juice } from '../../../engine/vfx/juice.ts';
import { damageArea, stun } from '../../combat/harm-enemy.ts';
import { damageShip } from '../../combat/harm-ship.ts';
import { HAZARDS } from '../../content/hazards.ts';
import { keepWhere } from '../../lists.ts';
import { dropXp } from '../../loot/xp.ts';
import { scaled } from '../../progress/powers.ts';
import { mark } from '../../threats/forecasts.ts';
import { isShipWithin, spend } from './kit.ts';

/** A jellyfish shocks all within `reach` every `interval` seconds, and shows it for the last `warning`. */
export const JELLYFISH = {
  interval: 3.5,
  warning: 0.9,
  reach: 105,
  damage: 25,
  stun: 1.2,
} as const;

/** A blossom starts to open with the ship within `reach`. Its orbs add up to `share` of a level. */
const BLOSSOM = { reach: 150, seconds: 0.7, orbs: 5, share: 0.1 };
const WANDER = { speed: 14, turn: 0.16 };

/** What no view can show is left where it is. */
function isAwake({ x, y }: Mover): boolean {
  return Math.max(Math.abs(x - ship.x), Math.abs(y - ship.y)) < VIEW_RADIUS;
}

/** Moves something one step round a slow circle of its own. */
function wander(thing: Mover & { slot: number }): void {
  const heading = thing.slot + game.sectorTime * WANDER.turn;
  thing.vx = cos(heading) * WANDER.speed;
  thing.vy = sin(heading) * WANDER.speed;
  drift(thing, SIM_DT);
}

function shock(jelly: Mover): void {
  const { color, damage } = HAZARDS.jellyfish;
  const hit = { source: 'jellyfish', damage: scaled(JELLYFISH.damage), knockBack: 120 };
  for (const enemy of damageArea(jelly, JELLYFISH.reach, hit)) stun(enemy, JELLYFISH.stun);
  showEffect('shockWave', jelly, JELLYFISH.reach, color, 'jellyfish');
  if (ship.invulnerable || !circleOverlap(ship, ship.radius, jelly, JELLYFISH.reach)) return;
  ship.electricHitTimer = JELLYFISH.stun;
  damageShip(damage, jelly, 'jellyfish');
}

function swim(jelly: WorldSites['jellyfish'][number]): void {
  const isWarning = jelly.timer <= JELLYFISH.warning;
  if (!isWarning && !isAwake(jelly)) return;
  if (!isWarning) wander(jelly);
  jelly.timer -= SIM_DT;
  if (!isWarning && jelly.timer <= JELLYFISH.warning) {
    // It holds still from here, so that it shocks the very ground that it has marked.
    jelly.prevX = jelly.x;
    jelly.prevY = jelly.y;
    mark('jellyfish', { x: jelly.x, y: jelly.y, radius: JELLYFISH.reach }, jelly.timer);
  }
  if (jelly.timer > 0) return;
  jelly.timer = JELLYFISH.interval;
  shock(jelly);
}

function stepBlossom(blossom: WorldSites['blossoms'][number]): boolean {
  if (blossom.charge === 0 && !isShipWithin(blossom, BLOSSOM.reach)) return true;
  blossom.charge += SIM_DT / BLOSSOM.seconds;
  if (blossom.charge < 1) return true;
  for (let i = 0; i < BLOSSOM.orbs; i++) {
    const { x, y } = along(blossom, (TAU * i) / BLOSSOM.orbs, blossom.radius);
    dropXp(x, y, (xpForLevel(game.level) * BLOSSOM.share) / BLOSSOM.orbs);
  }
  Juice.fire('crate_break');
  return spend(blossom, 'garden');
}

/** One step of the jellyfish, the blossoms and the scenery. */
export function updateWildlife(): void {
  world.jellyfish.forEach(swim);
  keepWhere(world.blossoms, stepBlossom);
  for (const floater of world.floaters) if (isAwake(floater)) wander(floater);
}
