import { ship, type WeaponSlot } from '../../engine/core/state/index.ts';
import { ARSENAL } from '../../game/content/fusions.ts';
import { rowOf } from '../../game/content/table.ts';
import { maxLevelOf } from '../../game/weapons/rack.ts';
import { css } from '../../view/art/kit/color.ts';
import { icon } from '../art/icons.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { onChange, type Widget } from '../kit/live.ts';
import { pips } from '../kit/parts.ts';

function weaponBadge({ id, level }: WeaponSlot): HTMLElement {
  const { name, color } = rowOf(ARSENAL, id);
  const badge = html('div', 'weapon', html('span', 'hex', icon(id)), pips(level, maxLevelOf(id)));
  badge.style.setProperty('--tint', css(color));
  return withAttributes(badge, { role: 'img', 'aria-label': `${name}, level ${level}` });
}

const addLevel = (sum: number, slot: WeaponSlot): number => sum + slot.level;

/** The ship's weapons and their levels. */
export function createWeapons(): Widget {
  const element = html('div', 'weapons');
  const rebuild = (): void => element.replaceChildren(...ship.weapons.map(weaponBadge));
  // A new run brings a new list; within a run, every change raises the sum of the levels.
  const watchList = onChange<WeaponSlot[]>(rebuild);
  const watchLevels = onChange<number>(rebuild);
  return {
    element,
    update() {
      watchList(ship.weapons);
      watchLevels(ship.weapons.reduce(addLevel, 0));
    },
  };
}
