import { game, ship, WEAPON_SLOTS, type WeaponSlot } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import {
  type BaseWeaponDef,
  FORK_LEVEL,
  MAX_FUSION_LEVEL,
  MAX_WEAPON_LEVEL,
} from '../catalog/weapon.ts';
import { type Shot, withdraw } from './kit.ts';

/** A fusion has no row here, and so no slot kind and no tag. */
const baseOf = (id: string): BaseWeaponDef | undefined => catalog.weapons[id];

/** The level of a weapon on the ship; 0 if it is not there. */
export function weaponLevel(id: string): number {
  return ship.weapons.find((slot) => slot.id === id)?.level ?? 0;
}

/** The last level of a weapon or a fusion. */
export function maxLevelOf(id: string): number {
  return baseOf(id) ? MAX_WEAPON_LEVEL : MAX_FUSION_LEVEL;
}

/** The id of what fires from a slot: its fork, or else the weapon or fusion itself. */
export function armOf({ id, fork }: Pick<WeaponSlot, 'id' | 'fork'>): string {
  return fork ?? id;
}

/** Whether a weapon has the level for a fork, and has yet to choose. Until then it fires as before. */
export function awaitsFork({ id, level, fork }: Omit<WeaponSlot, 'cooldown'>): boolean {
  return !fork && level >= FORK_LEVEL && baseOf(id) !== undefined;
}

/**
 * Turns a held weapon into one of its forks for good, and raises it to `FORK_LEVEL` if it is lower.
 * It does nothing if the ship lacks the weapon, or that has forked already.
 */
export function chooseFork(fork: string): void {
  const { weapon, warmUp } = rowOf(catalog.forks, fork);
  const slot = ship.weapons.find(({ id }) => id === weapon);
  if (!slot || slot.fork) return;
  withdraw(weapon);
  slot.fork = fork;
  slot.level = Math.max(slot.level, FORK_LEVEL);
  slot.cooldown = warmUp;
  game.found.add(fork);
}

/** Whether the ship could take a weapon, or another level of a weapon or fusion that it has. */
export function hasRoomFor(id: string): boolean {
  if (weaponLevel(id) > 0) return weaponLevel(id) < maxLevelOf(id);
  const { slot } = rowOf(catalog.weapons, id);
  const alike = ship.weapons.filter((held) => baseOf(held.id)?.slot === slot);
  return ship.weapons.length < game.weaponSlotMax && alike.length < WEAPON_SLOTS[slot];
}

/**
 * Gives the ship a weapon, or raises the level of the one that it has. Either way it comes loaded.
 * Given a fork, it gives that fork's weapon, which takes the fork once it has the level.
 */
export function grantWeapon(id: string): void {
  const fork = catalog.forks[id];
  if (fork) {
    grantWeapon(fork.weapon);
    if (weaponLevel(fork.weapon) >= FORK_LEVEL) chooseFork(id);
    return;
  }
  const slot = ship.weapons.find((weapon) => weapon.id === id);
  const { warmUp } = rowOf(catalog.arsenal, id);
  game.found.add(id);
  if (!slot) return void ship.weapons.push({ id, level: 1, cooldown: warmUp });
  slot.level = Math.min(slot.level + 1, maxLevelOf(id));
  slot.cooldown = Math.min(slot.cooldown, warmUp);
}

/** The fusion that two weapons' damage tags make; undefined if either is itself a fusion. */
export function fusionOf(first: string, second: string): string | undefined {
  const pair = [baseOf(first)?.tag ?? '', baseOf(second)?.tag ?? ''].toSorted().join();
  return idsOf(catalog.fusions).find(
    (id) => rowOf(catalog.fusions, id).tags.toSorted().join() === pair,
  );
}

/** The two maxed weapons that would make a fusion, if the ship has them and lacks the fusion. */
export function ingredientsOf(fusion: string): [WeaponSlot, WeaponSlot] | undefined {
  const [firstTag, secondTag] = rowOf(catalog.fusions, fusion).tags;
  const maxed = ship.weapons.filter(({ level }) => level === MAX_WEAPON_LEVEL);
  const first = maxed.find(({ id }) => baseOf(id)?.tag === firstTag);
  const second = maxed.find((slot) => slot !== first && baseOf(slot.id)?.tag === secondTag);
  return first && second && weaponLevel(fusion) === 0 ? [first, second] : undefined;
}

/** Replaces two maxed weapons with their fusion, which frees a slot; or raises one that is held. */
export function fuse(fusion: string): void {
  const used: WeaponSlot[] = ingredientsOf(fusion) ?? [];
  ship.weapons = ship.weapons.filter((slot) => !used.includes(slot));
  for (const slot of used) withdraw(armOf(slot));
  grantWeapon(fusion);
}

/** Whether the fusion that made a shot has reached a level. */
export function hasGrown({ weapon }: Shot, level: number): boolean {
  return weaponLevel(weapon) >= level;
}
