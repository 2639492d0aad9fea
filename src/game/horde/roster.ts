import {
  cos,
  defineState,
  distanceDifficultyMult,
  type Enemy,
  enemyLevelMult,
  Entity,
  game,
  magnitude,
  Modifiers,
  placeAt,
  rand,
  randTo,
  ship,
  sin,
  swapRemove,
  TAU,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { voyage } from '../state.ts';
import { type AffixId, ELITE } from './affixes.ts';
import { acquireBody, moveToSlot, releaseBody, STATUS } from './bodies.ts';

/** The speed at which a brood is thrown clear of its parent. */
const HATCH_SPEED = 260;
/** A warded elite's shield, as a share of its health. */
const WARD = 0.8;
const ITSELF = 'itself';

/** Space is harsher beyond the sector's goals, so that fleeing for ever is no plan. */
function toughness(): number {
  const astray =
    voyage().missionTimer === Infinity ? 0 : magnitude(ship.x, ship.y) - world.levelRadius;
  return (
    enemyLevelMult(game.enemyDifficultyLevel) *
    game.worldKnobs.health *
    distanceDifficultyMult(astray)
  );
}

/** Whether an enemy is a boss. */
export function isBoss(enemy: Enemy): boolean {
  return enemy.kind in catalog.bosses;
}

/** Adds an enemy or a boss, at rest and facing the ship. */
export function spawnEnemy(kind: string, x: number, y: number): Enemy {
  const def = rowOf(catalog.foes, kind);
  const enemy = acquireBody();
  const distance = magnitude(ship.x - x, ship.y - y);
  placeAt(enemy, x, y);
  enemy.kind = kind;
  enemy.radius = def.radius;
  enemy.mass = def.mass;
  enemy.hp = enemy.hpMax = def.hp * toughness();
  enemy.shield = (def.frontShield ?? 0) * toughness();
  if (def.armour && (!def.armourOdds || rand() < def.armourOdds(game.enemyDifficultyLevel)))
    enemy.armour = def.armour;
  enemy.faceX = distance > 0 ? (ship.x - x) / distance : 1;
  enemy.faceY = distance > 0 ? (ship.y - y) / distance : 0;
  // Staggered, so that enemies that arrive together do not attack together.
  enemy.actionTimer = randTo(2);
  enemy.own = def.makeOwn?.();
  Entity.create('enemy', enemy);
  moveToSlot(enemy, world.enemies.push(enemy) - 1);
  world.typeCounts[kind] = (world.typeCounts[kind] ?? 0) + 1;
  game.peakEnemies = Math.max(game.peakEnemies, world.enemies.length);
  return enemy;
}

/** The second affix of each elite that has one, by the elite's id. */
const secondAffixes = defineState('secondAffixes', () => new Map<number, AffixId>());

/** Makes a new enemy an elite: larger, much tougher, and with one affix or two. */
export function promote(enemy: Enemy, ...affixes: AffixId[]): Enemy {
  // A ward comes first, which is where a hit looks for it.
  const [affix, second] = affixes[1] === 'warded' ? affixes.toReversed() : affixes;
  enemy.affix = affix!;
  if (second) secondAffixes().set(enemy.eid, second);
  enemy.radius *= ELITE.radius;
  enemy.mass *= ELITE.mass;
  enemy.hp = enemy.hpMax = enemy.hp * ELITE.hp + ELITE.extraHp * toughness();
  if (affix === 'warded') enemy.shield = enemy.hp * WARD;
  return enemy;
}

/** The affix that an elite has besides its `affix`, if any. */
export function secondAffixOf(enemy: Enemy): AffixId | undefined {
  return secondAffixes().get(enemy.eid);
}

/** Throws new enemies outward from the rim of another. */
export function spawnAround(parent: Enemy, kind: string, count: number): void {
  for (let i = 0; i < count; i++) {
    const outX = cos((TAU * i) / count);
    const outY = sin((TAU * i) / count);
    const child = spawnEnemy(
      kind,
      parent.x + outX * parent.radius,
      parent.y + outY * parent.radius,
    );
    child.vx = outX * HATCH_SPEED;
    child.vy = outY * HATCH_SPEED;
  }
}

/** Ends an enemy by its own hand. It goes with the step's dead, but is no kill and pays nothing. */
export function expend(enemy: Enemy): void {
  enemy.hp = 0;
  enemy.lastHitBy = ITSELF;
}

/** Whether a dead enemy ended by `expend`. */
export function wasExpended(enemy: Enemy): boolean {
  return enemy.lastHitBy === ITSELF;
}

/** Moves enemies that have no health left from `world.enemies` to a list, until that holds `most`. */
export function withdrawDead(dead: Enemy[], most: number): void {
  const { enemies } = world;
  for (let slot = enemies.length - 1; slot >= 0 && dead.length < most; slot--) {
    if (STATUS.hp[slot]! > 0) continue;
    dead.push(enemies[slot]!);
    moveToSlot(enemies.at(-1)!, slot);
    swapRemove(enemies, slot);
  }
}

/** Frees an enemy that has been taken out of `world.enemies`. */
export function releaseEnemy(enemy: Enemy): void {
  enemy.hp = 0;
  world.typeCounts[enemy.kind]!--;
  if (enemy.affix) secondAffixes().delete(enemy.eid);
  Modifiers.removeByCreator(enemy.eid);
  Entity.remove(enemy.eid);
  releaseBody(enemy);
}

/** The enemy with this id, even in the step of its death. */
export function enemyById(eid: number): Enemy | undefined {
  return (Entity.get(eid) as Enemy | null) ?? undefined;
}

/** The living enemy with this id, if there is one. */
export function findEnemy(eid: number): Enemy | undefined {
  const enemy = enemyById(eid);
  return enemy && enemy.hp > 0 ? enemy : undefined;
}

/** Whether an enemy must be left on its mark: it is rooted, or making an attack that it has forecast. */
export function isCommitted(enemy: Enemy): boolean {
  const { isRooted = false, isForecast = false } = rowOf(catalog.foes, enemy.kind);
  return isRooted || (isForecast && enemy.action !== 'advance');
}
