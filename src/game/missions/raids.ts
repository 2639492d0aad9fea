import {
  along,
  angle,
  countDown,
  enemyGrid,
  Juice,
  type Point,
  pointInCircle,
  randRange,
  randTo,
  ship,
  showEffect,
  SIM_DT,
  TAU,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { SPAWN_RADIUS, spawnInOpen } from '../director/placement.ts';
import { expend } from '../horde/index.ts';
import { keepWhere } from '../lists.ts';
import { isDue } from '../timers.ts';

/** Something that raiders attack, and that the ship must keep whole. */
export interface Ward {
  radius: number;
  /** From 1 down to 0. */
  health: number;
  /** Seconds until the next raid, and seconds left of the flash of the last hit. */
  raidTimer: number;
  hitTimer: number;
}

/** The seconds for which a ward shows a hit. */
export const WARD_HIT_FLASH = 0.3;

/**
 * A raid sets out `from` the ward, or as many strides further as keep it out of sight, and gives up
 * after `seconds`. Each raider that gets through takes `damage` of the ward's health.
 */
const RAID = { every: 6, size: 7, seconds: 40, damage: 0.04, from: 700, stride: 100 };

/** A ward of a size, unhurt. */
export function makeWard(radius: number): Ward {
  return { radius, health: 1, raidTimer: 0, hitTimer: 0 };
}

function launchRaid(target: Point): void {
  const bearing = randTo(TAU);
  let distance = RAID.from;
  while (pointInCircle(along(target, bearing, distance), ship, SPAWN_RADIUS + RAID.stride))
    distance += RAID.stride;
  let id = 0;
  for (let i = 0; i < RAID.size; i++) {
    const at = along(target, bearing + randRange(-0.05, 0.05), distance + randTo(RAID.stride));
    const raider = spawnInOpen(catalog.swarmer, at);
    raider.patrol = id ||= raider.eid;
  }
  world.patrols.push({ id, x: target.x, y: target.y, timer: RAID.seconds, isRaid: true });
  world.warnings.push({
    kind: 'raid',
    bearing: angle(ship, along(target, bearing, distance)),
    timer: 2,
  });
}

/** Turns the raiders that are still on their way on the ship, once there is nothing left to raid. */
export function callOffRaids(): void {
  keepWhere(world.patrols, (patrol) => !patrol.isRaid);
}

const isRaid = (id: number): boolean => world.patrols.some((each) => each.id === id && each.isRaid);

/**
 * Sends raiders, which ignore the ship until it hurts them, and blow themselves up on the ward.
 * Returns whether the ward has fallen.
 */
export function besiege(ward: Point & Ward): boolean {
  ward.hitTimer = countDown(ward.hitTimer, SIM_DT);
  if (isDue(ward, 'raidTimer', SIM_DT, RAID.every)) launchRaid(ward);
  for (const patrol of world.patrols) {
    if (!patrol.isRaid) continue;
    patrol.x = ward.x;
    patrol.y = ward.y;
  }
  for (const enemy of enemyGrid.query(ward.x, ward.y, ward.radius)) {
    if (enemy.patrol === 0 || enemy.hp <= 0 || !isRaid(enemy.patrol)) continue;
    expend(enemy);
    ward.health = countDown(ward.health, RAID.damage);
    ward.hitTimer = WARD_HIT_FLASH;
    Juice.fire('object_hit');
    showEffect('explosion', enemy, 36, 0xffb050, 'raid');
  }
  if (ward.health > 0) return false;
  Juice.fire('object_destroyed');
  showEffect('explosion', ward, 3 * ward.radius, 0xffb050, 'raid');
  return true;
}
