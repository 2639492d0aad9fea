// The true numbers of a weapon, a fork or a fusion, as a card shows them.

import { catalog } from '../catalog/index.ts';
import { idsOf, rowOf } from '../catalog/table.ts';
import { STAT_LABELS, statAt, type WeaponDef, type WeaponStats } from '../catalog/weapon.ts';
import { lastingStat } from '../ship/buffs.ts';

/** The id of a weapon, a fork or a fusion, and a level of it. */
interface ArmAt {
  id: string;
  level: number;
}

/** One number of a weapon. `before` is absent where there is none to compare it with. */
interface Figure {
  label: string;
  before?: string;
  after: string;
}

/** What a weapon calls one of its stats; null if the player has no use for it. */
export function labelOf({ labels }: WeaponDef, stat: keyof WeaponStats): string | null {
  return { ...STAT_LABELS, ...labels }[stat];
}

/** Seconds are shown to a hundredth, other numbers under ten to a tenth, and the rest whole. */
function showStatOf({ id, level }: ArmAt, stat: keyof WeaponStats): string {
  const factors = {
    damage: lastingStat('damageMult'),
    interval: 1 / lastingStat('fireRateMult'),
    count: 1,
    pierce: 1,
    area: lastingStat('areaMult'),
  };
  const value = statAt(rowOf(catalog.arms, id), stat, level) * factors[stat];
  const decimals = stat === 'interval' ? 2 : Number(value < 10);
  return String(Number(value.toFixed(decimals)));
}

/**
 * The numbers of `next` with this ship's lasting multipliers. If `held` is another level of the same
 * thing, only those that differ. A fork's numbers mean other things than its weapon's, so it shows all.
 */
export function weaponChanges(next: ArmAt, held?: ArmAt): Figure[] {
  const def = rowOf(catalog.arms, next.id);
  const figures = idsOf(STAT_LABELS).flatMap((stat): Figure[] => {
    const label = labelOf(def, stat);
    const before = held?.id === next.id ? showStatOf(held, stat) : undefined;
    const after = showStatOf(next, stat);
    return label === null || after === (before ?? '0') ? [] : [{ label, before, after }];
  });
  if (held?.id !== next.id && def.againstBosses)
    figures.push({ label: 'Against bosses', after: `×${def.againstBosses}` });
  return figures;
}
