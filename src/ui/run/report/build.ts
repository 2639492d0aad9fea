import { ARMS, ARTIFACTS, STAT_CARDS, WEAPONS } from '../../../content/index.ts';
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
import { armOf, maxLevelOf } from '../../../game/weapons/rack.ts';
import { html } from '../../kit/dom.ts';
import { pips } from '../../kit/parts.ts';
import { entry, group } from './entries.ts';

/** A weapon under its fork's name, with the kind of damage by which it fuses. */
function weaponEntry(slot: WeaponSlot): HTMLElement {
  const { id, level, fork } = slot;
  const origin = fork ? [html('small', '', ` ${rowOf(ARMS, id).name}`)] : [];
  const kind = id in WEAPONS ? rowOf(WEAPONS, id).tag : 'fusion';
  const detail = [pips(level, maxLevelOf(id)), `Level ${level} · ${kind}`];
  return entry(armOf(slot), [rowOf(ARMS, armOf(slot)).name, ...origin], detail);
}

/** All the copies of one stat card, in the colour of the rarest, and where they have put its stats. */
function statEntry(id: string): HTMLElement {
  const { name, description, changes, trade } = rowOf(STAT_CARDS, id);
  if (trade) {
    const element = entry(id, [name], [description], 'var(--ember)');
    element.classList.add('is-wide');
    return element;
  }
  const copies = loadout().picks.filter((pick) => pick.id === id);
  const rarest = RARITIES.findLast((rarity) => copies.some((pick) => pick.rarity === rarity))!;
  const count = copies.length > 1 ? [html('b', '', ` ×${copies.length}`)] : [];
  const values = changes.map(
    ({ stat, label, shownAs }) => `${label} ${showStat(lastingStat(stat), shownAs)}`,
  );
  return entry(id, [name, ...count], [values.join('\n')], RARITY_COLORS[rarest]);
}

function artifactEntry({ id }: HeldArtifact): HTMLElement {
  const { name, description } = rowOf(ARTIFACTS, id);
  return entry(id, [name], [description]);
}

/** The weapons and their levels, under a heading. */
export function listWeapons(): HTMLElement[] {
  const name = `Weapons ${ship.weapons.length}/${game.weaponSlotMax}`;
  return group(name, 'entries is-wordy', ship.weapons.map(weaponEntry));
}

/** The stat cards and the values that they have led to, under a heading. */
export function listUpgrades(): HTMLElement[] {
  const ids = loadout().cards;
  return group(`Upgrades ${ids.length}/${game.statSlotMax}`, 'entries', ids.map(statEntry));
}

/** The artifacts and their rules, under a heading. */
export function listArtifacts(): HTMLElement[] {
  return group('Artifacts', 'entries is-wordy', loadout().artifacts.map(artifactEntry));
}
