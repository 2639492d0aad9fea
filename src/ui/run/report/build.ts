import { ARSENAL, ARTIFACTS, FUSIONS, STAT_CARDS } from '../../../content/index.ts';
import {
  game,
  type HeldArtifact,
  RARITIES,
  RARITY_COLORS,
  ship,
  type WeaponSlot,
} from '../../../engine/index.ts';
import { showStat } from '../../../game/cards/describe.ts';
import { rowOf } from '../../../game/catalog/table.ts';
import { lastingStat } from '../../../game/ship/buffs.ts';
import { loadout } from '../../../game/state.ts';
import { maxLevelOf } from '../../../game/weapons/rack.ts';
import { html } from '../../kit/dom.ts';
import { pips } from '../../kit/parts.ts';
import { entry, group } from './entries.ts';

function weaponEntry({ id, level }: WeaponSlot): HTMLElement {
  const detail = id in FUSIONS ? ['Fusion'] : [`Level ${level}`, pips(level, maxLevelOf(id))];
  return entry(id, [rowOf(ARSENAL, id).name], detail);
}

/** All the copies of one stat card, in the colour of the rarest, and where they have put the stat. */
function statEntry(id: string): HTMLElement {
  const { name, stat, label, shownAs } = rowOf(STAT_CARDS, id);
  const copies = loadout().picks.filter((pick) => pick.id === id);
  const rarest = RARITIES.findLast((rarity) => copies.some((pick) => pick.rarity === rarity))!;
  const count = copies.length > 1 ? [html('b', '', ` ×${copies.length}`)] : [];
  const value = `${label} ${showStat(lastingStat(stat), shownAs)}`;
  return entry(id, [name, ...count], [value], RARITY_COLORS[rarest]);
}

function artifactEntry({ id }: HeldArtifact): HTMLElement {
  const { name, description } = rowOf(ARTIFACTS, id);
  return entry(id, [name], [description]);
}

/** The ids of the stat cards held, each once. */
export function heldStatCards(): string[] {
  return [
    ...new Set(
      loadout()
        .picks.filter(({ type }) => type === 'stat')
        .map(({ id }) => id),
    ),
  ];
}

/** The weapons and their levels, under a heading. */
export function listWeapons(): HTMLElement[] {
  const name = `Weapons ${ship.weapons.length}/${game.weaponSlotMax}`;
  return group(name, 'entries', ship.weapons.map(weaponEntry));
}

/** The stat cards and the values that they have led to, under a heading. */
export function listUpgrades(): HTMLElement[] {
  const ids = heldStatCards();
  return group(`Upgrades ${ids.length}/${game.statSlotMax}`, 'entries', ids.map(statEntry));
}

/** The artifacts and their rules, under a heading. */
export function listArtifacts(): HTMLElement[] {
  return group('Artifacts', 'entries is-wordy', loadout().artifacts.map(artifactEntry));
}
