import { type FoeId, FOES } from '../../content/index.ts';
import { FOE_LOOKS } from '../../content/looks.ts';
import { type Enemy, getVisibleEnemies, getVisibleEnemyCount, lerp } from '../../engine/index.ts';
import { activeBosses } from '../../game/bosses/fight.ts';
import { ENEMY_HIT_FLASH } from '../../game/combat/harm-enemy.ts';
import { isBoss } from '../../game/horde/index.ts';
import { makeSpot, type Spot } from '../brush.ts';
import { GOLDEN, type Stage } from '../stage.ts';
import { Stamp } from '../stamp.ts';
import { drawArmour } from './armour.ts';
import { drawExposure } from './boss.ts';
import { drawEliteAura, drawEliteMarks } from './elites.ts';
import { drawFlung } from './flung.ts';
import { body, BODY_LIGHT, HIT_FLASHES, hitFlashAt } from './look.ts';
import { drawStatus, hasStatus } from './status.ts';

/** In one picture, only this many enemies get their kind's trimmings, and this many their status. */
const MOST_DETAILED = 400;
const MOST_STATUSES = 300;

/**
 * A solid sprite blooms only past white, so a few enemies are lit until their lamps do. A `crowd` in
 * view is dimmer, or it would flicker as it scrolled past.
 */
const LIGHT = { crowd: 600, body: [1.25, 0.86], swarmer: [1.1, 0.86], aura: [0.65, 0.3] } as const;

const at = makeSpot();
const swarmer = new Stamp();
const aura = new Stamp();
const detailed: Enemy[] = [];
const leaders: Enemy[] = [];
const afflicted: Enemy[] = [];

function spotOf(stage: Stage, enemy: Enemy): Spot {
  stage.locate(enemy, at);
  at.vx = enemy.vx;
  at.vy = enemy.vy;
  at.size = enemy.radius;
  at.color = FOES[enemy.kind as FoeId].color;
  at.seed = (enemy.eid * GOLDEN) % 1;
  return at;
}

function drawSwarmer(stage: Stage, enemy: Enemy): void {
  const hit = enemy.hitFlashTimer / ENEMY_HIT_FLASH;
  // A triangle wave, out of step from one enemy to the next, makes a crowd scuttle.
  const phase = stage.frame.time * 2.2 + enemy.eid * 0.37;
  const beat = Math.abs(phase - Math.floor(phase) - 0.5) * (1.8 / enemy.radius);
  stage.locate(enemy, swarmer);
  swarmer.along = (1 + 0.15 * hit) * (1 + beat);
  swarmer.across = (1 + 0.15 * hit) * (1 - beat);
  swarmer.faceX = enemy.faceX;
  swarmer.faceY = enemy.faceY;
  swarmer.flash = hit > 0 ? hit * hitFlashAt(stage, swarmer) : 0;
  swarmer.image(stage.frame.world, stage.sprites[enemy.kind as FoeId]);
  if (enemy.armour > 0) drawArmour(stage, enemy);
}

function drawDetailed(stage: Stage, enemy: Enemy): void {
  const look = FOE_LOOKS[enemy.kind as FoeId];
  if (enemy.affix) drawEliteAura(stage, spotOf(stage, enemy), enemy);
  stage.locate(enemy, aura);
  aura.along = aura.across = enemy.radius * 2.8;
  aura.color = spotOf(stage, enemy).color;
  aura.glow(stage.frame.world);
  if (look.draw) look.draw(stage, at, enemy);
  else body(stage, at, enemy);
  if (enemy.armour > 0) drawArmour(stage, enemy);
}

function lightCrowd(): void {
  const crowding = Math.min(1, getVisibleEnemyCount() / LIGHT.crowd);
  BODY_LIGHT.gain = lerp(LIGHT.body[0], LIGHT.body[1], crowding);
  swarmer.gain = lerp(LIGHT.swarmer[0], LIGHT.swarmer[1], crowding);
  aura.gain = lerp(LIGHT.aura[0], LIGHT.aura[1], crowding);
}

/** The enemies in the frame cache's view: the swarm, then the larger kinds, then elites and bosses. */
export function drawEnemies(stage: Stage): void {
  detailed.length = leaders.length = afflicted.length = 0;
  HIT_FLASHES.fade(0);
  lightCrowd();
  for (const boss of activeBosses()) FOE_LOOKS[boss.kind as FoeId].drawField?.(stage, boss);
  let swarmKind = '';
  for (const enemy of getVisibleEnemies()) {
    if (hasStatus(enemy) && afflicted.length < MOST_STATUSES) afflicted.push(enemy);
    if (enemy.affix) leaders.push(enemy);
    else if (enemy.kind === swarmKind) drawSwarmer(stage, enemy);
    else if (!FOE_LOOKS[enemy.kind as FoeId].draw) {
      swarmKind = enemy.kind;
      drawSwarmer(stage, enemy);
    } else if (isBoss(enemy)) leaders.push(enemy);
    else if (detailed.length < MOST_DETAILED || enemy.action !== 'advance') detailed.push(enemy);
    else drawSwarmer(stage, enemy);
  }
  for (const enemy of detailed) drawDetailed(stage, enemy);
  for (const enemy of leaders) drawDetailed(stage, enemy);
  drawFlung(stage);
  for (const boss of activeBosses()) drawExposure(stage, spotOf(stage, boss), boss);
  for (const enemy of afflicted) drawStatus(stage, spotOf(stage, enemy), enemy);
  for (const enemy of leaders) if (enemy.affix) drawEliteMarks(stage, spotOf(stage, enemy), enemy);
}
