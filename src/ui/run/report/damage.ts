import { ARMS, ARTIFACTS, PICKUPS, PRIZES, SITES } from '../../../content/index.ts';
import { formatNumber, game, ship } from '../../../engine/index.ts';
import { tinted, tintOf } from '../../art/emblem.ts';
import { icon } from '../../art/icons/index.ts';
import { html } from '../../kit/dom.ts';
import { createMeter } from '../../kit/live.ts';
import { group } from './entries.ts';

/** `glyph` is the id of the icon, where that is not the source's own. */
const SOURCES: Partial<Record<string, { name: string; glyph?: string }>> = {
  ...ARMS,
  ...ARTIFACTS,
  ...PICKUPS,
  loop: { name: 'Loops' },
  ram: { name: 'Ramming' },
  weakPoint: { name: 'Weak points', glyph: 'bossSector' },
  revive: { name: 'Death defied' },
  purge: PRIZES.purge,
  disco: SITES.disco,
  pylons: SITES.pylons,
  jellyfish: { name: SITES.shoal.name, glyph: 'shoal' },
  junk: { name: 'Flying junk', glyph: 'wreck' },
};

function bar(source: string, damage: number, most: number): HTMLElement {
  // A fork's damage is credited to its weapon.
  const id = ship.weapons.find((slot) => slot.id === source)?.fork ?? source;
  const meter = createMeter('is-slanted');
  meter.set(damage / most);
  const name = html('span', '', SOURCES[id]?.name ?? id);
  const amount = html('b', '', formatNumber(Math.round(damage)));
  return tinted(
    html('li', 'damage', icon(SOURCES[id]?.glyph ?? id), name, meter.element, amount),
    tintOf(id),
  );
}

/** A bar for each source of the damage dealt, the greatest first, under a heading. */
export function listDamage(): HTMLElement[] {
  const dealt = Object.entries(game.damageDealt)
    .filter(([, damage]) => damage >= 1)
    .toSorted(([, a], [, b]) => b - a);
  return group(
    'Damage dealt',
    'damages',
    dealt.map(([id, damage]) => bar(id, damage, dealt[0]![1])),
  );
}
