import { ARMS } from '../../content/index.ts';
import { game, ship, type WeaponSlot } from '../../engine/index.ts';
import { rowOf } from '../../game/catalog/table.ts';
import { armOf, maxLevelOf } from '../../game/weapons/rack.ts';
import { emblem, tinted, tintOf } from '../art/emblem.ts';
import { html, withAttributes } from '../kit/dom.ts';
import { onChange, type Widget } from '../kit/live.ts';
import { pips } from '../kit/parts.ts';

function weaponBadge(slot: WeaponSlot | undefined): HTMLElement {
  if (!slot) {
    const empty = html('div', 'weapon is-empty', html('span', 'hex'));
    return withAttributes(empty, { role: 'img', 'aria-label': 'Empty weapon slot' });
  }
  const { id, level } = slot;
  const arm = armOf(slot);
  const badge = tinted(
    html('div', 'weapon', emblem(arm), pips(level, maxLevelOf(id))),
    tintOf(arm),
  );
  const label = `${rowOf(ARMS, arm).name}, level ${level}`;
  return withAttributes(badge, { role: 'img', 'aria-label': label });
}

const addLevel = (sum: number, slot: WeaponSlot): number => sum + slot.level + (slot.fork ? 1 : 0);

/** The ship's weapons and their levels, and the slots that are still free. */
export function createWeapons(): Widget {
  const element = html('div', 'weapons shaded');
  function rebuild(): void {
    const length = Math.max(game.weaponSlotMax, ship.weapons.length);
    element.replaceChildren(...Array.from({ length }, (_, i) => weaponBadge(ship.weapons[i])));
  }
  // A new run or a fusion brings a new list; every other change raises the sum.
  const watchList = onChange<WeaponSlot[]>(rebuild);
  const watchSum = onChange<number>(rebuild);
  return {
    element,
    update() {
      watchList(ship.weapons);
      watchSum(ship.weapons.reduce(addLevel, game.weaponSlotMax));
    },
  };
}
