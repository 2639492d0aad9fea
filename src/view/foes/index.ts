import { type FoeId, FOES } from '../../content/index.ts';
import { FOE_LOOKS } from '../../content/looks.ts';
import { type Enemy, getVisibleEnemies, getVisibleEnemyCount, lerp } from '../../engine/index.ts';
import { activeBosses } from '../../game/bosses/fight.ts';
import { isBoss } from '../../game/horde/index.ts';
import { POOL_RADIUS } from '../art/pool.ts';
import { makeSpot, type Spot } from '../brush.ts';
import { GOLDEN, type Easel } from '../easel.ts';
import { Stamp } from '../stamp.ts';
import { drawArmour } from './armour.ts';
import { drawExposure } from './boss.ts';
import { drawEliteAura, drawEliteMarks } from './elites.ts';
import { drawFlung } from './flung.ts';
import { body, BODY_LIGHT, HIT_FLASHES } from './look.ts';
import { drawStatus, hasStatus } from './status.ts';
import { drawSwarmer, lightSwarm } from './swarm.ts';

/** In one picture, only this many enemies get their kind's trimmings, and this many their status. */
const MOST_DETAILED = 400;
const MOST_STATUSES = 300;

/** A solid sprite blooms only past white, so the larger kinds are lit until their lamps do, but less in a `crowd`. */
const LIGHT = { crowd: 500, alone: 1.35, crowded: 1 };
/** A pool reaches this many radii from its enemy's middle, and at most `widest` units beyond its edge. */
const POOL = { radii: 2.6, widest: 110 };

const at = makeSpot();
const pool = new Stamp();
const detailed: Enemy[] = [];
const leaders: Enemy[] = [];
const afflicted: Enemy[] = [];

function spotOf(easel: Easel, enemy: Enemy): Spot {
  easel.locate(enemy, at);
  at.vx = enemy.vx;
  at.vy = enemy.vy;
  at.size = enemy.radius;
  at.color = FOES[enemy.kind as FoeId].color;
  at.seed = (enemy.eid * GOLDEN) % 1;
  return at;
}

/** A pool of shade in an enemy's colour. It is a faint glow on empty space, and hides bright dust and fodder. */
function drawPool(easel: Easel, enemy: Enemy): void {
  easel.locate(enemy, pool);
  pool.along = pool.across =
    Math.min(POOL.radii * enemy.radius, enemy.radius + POOL.widest) / POOL_RADIUS;
  pool.color = FOES[enemy.kind as FoeId].color;
  pool.image(easel.frame.world, easel.sprites.pool);
}

function drawDetailed(easel: Easel, enemy: Enemy): void {
  const look = FOE_LOOKS[enemy.kind as FoeId];
  if (enemy.affix) drawEliteAura(easel, spotOf(easel, enemy), enemy);
  spotOf(easel, enemy);
  if (look.draw) look.draw(easel, at, enemy);
  else body(easel, at, enemy);
  if (enemy.armour > 0) drawArmour(easel, enemy, BODY_LIGHT);
}

function lightCrowd(): void {
  const crowding = Math.min(1, getVisibleEnemyCount() / LIGHT.crowd);
  BODY_LIGHT.gain = lerp(LIGHT.alone, LIGHT.crowded, crowding);
  lightSwarm(crowding);
}

/** The enemies in the frame cache's view: the swarm, then the larger kinds, then elites and bosses. */
export function drawEnemies(easel: Easel): void {
  detailed.length = leaders.length = afflicted.length = 0;
  HIT_FLASHES.fade(0);
  lightCrowd();
  for (const boss of activeBosses()) drawPool(easel, boss);
  for (const boss of activeBosses()) FOE_LOOKS[boss.kind as FoeId].drawField?.(easel, boss);
  let swarmKind = '';
  for (const enemy of getVisibleEnemies()) {
    if (hasStatus(enemy) && afflicted.length < MOST_STATUSES) afflicted.push(enemy);
    if (enemy.affix) leaders.push(enemy);
    else if (enemy.kind === swarmKind) drawSwarmer(easel, enemy);
    else if (!FOE_LOOKS[enemy.kind as FoeId].draw) {
      swarmKind = enemy.kind;
      drawSwarmer(easel, enemy);
    } else if (isBoss(enemy)) leaders.push(enemy);
    else if (detailed.length < MOST_DETAILED || enemy.action !== 'advance') detailed.push(enemy);
    else drawSwarmer(easel, enemy);
  }
  for (const enemy of detailed) drawPool(easel, enemy);
  for (const enemy of detailed) drawDetailed(easel, enemy);
  for (const enemy of leaders) if (!isBoss(enemy)) drawPool(easel, enemy);
  for (const enemy of leaders) drawDetailed(easel, enemy);
  drawFlung(easel);
  for (const boss of activeBosses()) drawExposure(easel, spotOf(easel, boss), boss);
  for (const enemy of afflicted) drawStatus(easel, spotOf(easel, enemy), enemy);
  for (const enemy of leaders) if (enemy.affix) drawEliteMarks(easel, spotOf(easel, enemy), enemy);
}
