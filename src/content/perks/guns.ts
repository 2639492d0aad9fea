import {
  type EnemyBullet,
  enemyGrid,
  game,
  pointInCircle,
  rand,
  ship,
  showEffect,
  world,
} from '../../engine/index.ts';
import { catalog } from '../../game/catalog/index.ts';
import { percent } from '../../game/catalog/wording.ts';
import { ignite, stun } from '../../game/combat/harm-enemy.ts';
import { enemyById, isBoss } from '../../game/horde/index.ts';
import { colorOfPerk } from '../../game/ship/changes.ts';
import { amplified, artifact, isShot } from './kit.ts';

/** A shot that is leaving from within this distance of the ship has only just missed. */
const NEAR_MISS = 75;

const hasJustMissed = (shot: EnemyBullet): boolean =>
  !shot.isMine &&
  pointInCircle(shot, ship, NEAR_MISS) &&
  (shot.x - ship.x) * (shot.vx - ship.vx) + (shot.y - ship.y) * (shot.vy - ship.vy) > 0;

const isExplosive = (source: string): boolean =>
  catalog.weapons[source]?.tag === 'explosive' ||
  (catalog.fusions[source]?.tags.includes('explosive') ?? false);

/** The artifacts that serve the guns. */
export const GUN_ARTIFACTS = {
  echoChamber: artifact({ every: 4 }, (n) => ({
    name: 'Echo Chamber',
    description: `Every ${n.every}th volley reloads at once.`,
    themes: ['guns'],
    on: 'weapon_fired',
    every: n.every,
    act: ({ str1: weapon }) => void (ship.weapons.find(({ id }) => id === weapon)!.cooldown = 0),
  })),
  coldIron: artifact({ bonus: 0.6 }, (n) => ({
    name: 'Cold Iron',
    description: `While the ship has no heat, guns deal ${percent(n.bonus)} more damage.`,
    themes: ['range', 'guns'],
    changeHit: (hit) => (ship.heat === 0 && isShot(hit) ? amplified(hit, 1 + n.bonus) : hit),
  })),
  longLens: artifact({ beyond: 300, bonus: 0.7 }, (n) => ({
    name: 'Long Lens',
    description: `Guns deal ${percent(n.bonus)} more damage to enemies over ${n.beyond} away.`,
    themes: ['range'],
    changeHit: (hit, enemy) =>
      isShot(hit) && !pointInCircle(enemy, ship, n.beyond) ? amplified(hit, 1 + n.bonus) : hit,
  })),
  drillBit: artifact({ chance: 0.15 }, (n) => ({
    name: 'Drill Bit',
    description: `A shot that strikes armour has a ${percent(n.chance)} chance to crack it.`,
    themes: ['guns'],
    changeHit: (hit, enemy) =>
      enemy.armour > 0 && isShot(hit) && rand() < n.chance ? { ...hit, cracks: true } : hit,
  })),
  contagion: artifact({ most: 3, radius: 110 }, (n) => ({
    name: 'Contagion',
    description: `An enemy that dies burning sets ${n.most} more alight. Those do not pass it on.`,
    themes: ['fire'],
    on: 'enemy_killed',
    when({ uid1 }) {
      const { burnTimer, burnSource } = enemyById(uid1)!;
      return burnTimer > 0 && burnSource !== 'contagion';
    },
    act({ uid1, num1: x, num2: y }, id) {
      const { burnRate } = enemyById(uid1)!;
      const unlit = enemyGrid.query(x, y, n.radius).filter((e) => e.hp > 0 && e.burnTimer === 0);
      for (const enemy of unlit.slice(0, n.most)) {
        ignite(enemy, burnRate, id);
        showEffect('impact', enemy, enemy.radius, colorOfPerk(id), id);
      }
    },
  })),
  shellShock: artifact({ seconds: 0.7 }, (n) => ({
    name: 'Shell Shock',
    description: `Explosive weapons stun what they hit for ${n.seconds} s.`,
    themes: ['blast', 'defence'],
    afflict(enemy, { source }) {
      const stuns = isExplosive(source) && !isBoss(enemy);
      if (stuns) stun(enemy, n.seconds);
      return stuns;
    },
  })),
  emptyRack: artifact({ bonus: 0.35 }, (n) => ({
    name: 'Empty Rack',
    description: `Guns deal ${percent(n.bonus)} more damage for each empty weapon slot.`,
    themes: ['guns'],
    changeHit(hit) {
      const empty = game.weaponSlotMax - ship.weapons.length;
      return empty > 0 && isShot(hit) ? amplified(hit, 1 + n.bonus * empty) : hit;
    },
  })),
  closeShave: artifact({ rest: 0.75 }, (n) => ({
    name: 'Close Shave',
    description: `A shot that just misses you reloads every gun. Once in ${n.rest} s.`,
    themes: ['guns'],
    on: 'step',
    when: () => world.enemyBullets.some(hasJustMissed),
    cooldown: n.rest,
    act: () => ship.weapons.forEach((slot) => (slot.cooldown = 0)),
  })),
  coupDeGrace: artifact({ below: 0.3 }, (n) => ({
    name: 'Coup de Grâce',
    description: `Any hit kills an enemy under ${percent(n.below)} health, unless it is armoured or a boss.`,
    themes: ['blast', 'guns'],
    changeHit(hit, enemy) {
      const isDoomed = enemy.hp < n.below * enemy.hpMax && enemy.armour === 0 && !isBoss(enemy);
      return isDoomed && hit.damage < enemy.hp ? { ...hit, damage: enemy.hp } : hit;
    },
  })),
};
