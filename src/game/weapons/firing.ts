import {
  CFG,
  Juice,
  MicroSfx,
  type PlayerBullet,
  releaseSet,
  ship,
  ShipRecoil,
  Sig,
  SIM_DT,
  type WeaponSlot,
  world,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { rowOf } from '../catalog/table.ts';
import { statAt, type Volley } from '../catalog/weapon.ts';
import { keepWhere } from '../lists.ts';
import { changedVolley, gunRate } from '../ship/changes.ts';
import { isEnemyNear } from './aim.ts';
import { show } from './kit.ts';
import { armOf } from './rack.ts';

/** What one firing of a weapon, a fork or a fusion at a level does, on this ship. */
export function volleyOf(weapon: string, level: number): Volley {
  const def = rowOf(catalog.arms, weapon);
  return changedVolley({
    weapon,
    damage: statAt(def, 'damage', level) * ship.damageMult,
    interval: statAt(def, 'interval', level),
    count: statAt(def, 'count', level),
    pierce: statAt(def, 'pierce', level),
    area: statAt(def, 'area', level) * ship.areaMult,
  });
}

function hasTarget(volley: Volley): boolean {
  const { range } = rowOf(catalog.arms, volley.weapon);
  if (range === undefined) return true;
  return isEnemyNear(ship, typeof range === 'number' ? range : range(volley));
}

function fire(slot: WeaponSlot, volley: Volley): void {
  const def = rowOf(catalog.arms, volley.weapon);
  def.fire(volley);
  slot.cooldown += volley.interval;
  ship.weaponFireGlowTimer = CFG.fireGlow;
  ShipRecoil.fire('', slot.id, ship.angle, def.shipPulseStrength, def.recoil);
  show('muzzle', volley, ship, ship.radius);
  MicroSfx.play(def.sound);
  if (def.range !== undefined) Juice.fire('player_shot');
  Sig.fire('weapon_fired', 0, 0, 0, 0, slot.id);
}

function operate(slot: WeaponSlot): void {
  const { warmUp, shipPulseStrength } = rowOf(catalog.arms, armOf(slot));
  slot.cooldown -= SIM_DT * ship.fireRateMult * gunRate();
  if (slot.cooldown > warmUp) return;
  const volley = volleyOf(armOf(slot), slot.level);
  // With nothing to shoot at it waits cold, and warms up when something comes.
  if (!hasTarget(volley)) slot.cooldown = warmUp;
  else if (slot.cooldown > 0) ShipRecoil.anticipate(1 - slot.cooldown / warmUp, shipPulseStrength);
  else fire(slot, volley);
}

/** Fires each weapon that is ready and has something in range. A stalled ship cannot fire. */
export function fireWeapons(): void {
  if (!ship.stalled && gunRate() > 0) ship.weapons.forEach(operate);
}

function fly(bullet: PlayerBullet): boolean {
  bullet.age += SIM_DT;
  bullet.life -= SIM_DT;
  const isLive = rowOf(catalog.arms, bullet.weapon).fly!(bullet) && bullet.life > 0;
  if (!isLive) releaseSet(bullet.hits);
  return isLive;
}

/** One step of all that the weapons have left in the world. */
export function moveBullets(): void {
  keepWhere(world.playerBullets, fly);
}
