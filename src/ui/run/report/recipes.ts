import { ARMS, FUSIONS, WEAPONS } from '../../../content/index.ts';
import { game, ship, type WeaponSlot } from '../../../engine/index.ts';
import { rowOf } from '../../../game/catalog/table.ts';
import { MAX_WEAPON_LEVEL } from '../../../game/catalog/weapon.ts';
import { armOf, fusionOf, weaponLevel } from '../../../game/weapons/rack.ts';
import { html } from '../../kit/dom.ts';
import { entry, group } from './entries.ts';

function outlook(fusion: string, levelsToGo: number): string {
  if (weaponLevel(fusion) > 0) return 'already held';
  if (game.banished.has(fusion)) return 'banished';
  if (levelsToGo === 0) return 'ready';
  return levelsToGo === 1 ? 'in 1 level' : `in ${levelsToGo} levels`;
}

function recipe(first: WeaponSlot, second: WeaponSlot): HTMLElement[] {
  const [a, b] = [rowOf(ARMS, armOf(first)), rowOf(ARMS, armOf(second))];
  const id = fusionOf(first.id, second.id);
  if (!id) return [];
  const status = outlook(id, 2 * MAX_WEAPON_LEVEL - first.level - second.level);
  const name = [
    rowOf(FUSIONS, id).name,
    html('small', status === 'ready' ? 'is-ready' : '', ` ${status}`),
  ];
  return [entry(id, name, [`${a.name} + ${b.name}`])];
}

/** The fusion that each pair of the ship's weapons would make, and how far off it is. */
export function listRecipes(): HTMLElement[] {
  const held = ship.weapons.filter(({ id }) => id in WEAPONS);
  const recipes = held.flatMap((first, i) =>
    held.slice(i + 1).flatMap((second) => recipe(first, second)),
  );
  return group(`Fusions, at level ${MAX_WEAPON_LEVEL}`, 'entries is-wordy', recipes);
}

/** Every fusion, under the two kinds of damage that make it. */
export function listAllRecipes(): HTMLElement[] {
  const recipes = Object.entries(FUSIONS).map(([id, { name, tags }]) =>
    entry(id, [name], [tags.join(' + ')]),
  );
  return group('Every fusion', 'entries', recipes);
}
