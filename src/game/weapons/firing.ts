import { SIM_DT } from '../../engine/core/config/index.ts';
import { enemyGrid } from '../../engine/core/grid.ts';
import { ship, type WeaponSlot } from '../../engine/core/state/index.ts';
import { ShipRecoil } from '../../engine/vfx/ship-recoil.ts';
import { rowOf } from '../content/table.ts';
import { WEAPONS } from '../content/weapons.ts';
import { type Volley, WEAPON_BEHAVIOURS } from './behaviours.ts';

function operate(slot: WeaponSlot): void {
  const def = rowOf(WEAPONS, slot.id);
  slot.cooldown -= SIM_DT * ship.fireRateMult;
  if (slot.cooldown > def.warmUp) return;

  const { damage, interval, count = 1, pierce = 0, area = 0 } = def.levels[slot.level - 1]!;
  const volley: Volley = {
    weapon: slot.id,
    color: def.color,
    damage: damage * ship.damageMult,
    count,
    pierce,
    area: area * ship.areaMult,
  };
  const behaviour = WEAPON_BEHAVIOURS[def.archetype];
  if (enemyGrid.countNear(ship.x, ship.y, behaviour.range(volley)) === 0) {
    // With nothing to shoot at it waits warm, and fires the moment that something comes.
    slot.cooldown = Math.max(0, slot.cooldown);
  } else if (slot.cooldown > 0) {
    ShipRecoil.anticipate(1 - slot.cooldown / def.warmUp, def.shipPulseStrength);
  } else {
    behaviour.fire(volley);
    ShipRecoil.fire(def.archetype, slot.id, ship.angle, def.shipPulseStrength);
    slot.cooldown += interval;
  }
}

/** Fires each weapon that is ready and has something in range. A stalled ship cannot fire. */
export function fireWeapons(): void {
  if (!ship.stalled) ship.weapons.forEach(operate);
}

/** Gives the ship a weapon, or raises the level of the one that it has. */
export function grantWeapon(id: string): void {
  const slot = ship.weapons.find((weapon) => weapon.id === id);
  if (slot) slot.level = Math.min(slot.level + 1, rowOf(WEAPONS, id).levels.length);
  else ship.weapons.push({ id, level: 1, cooldown: 0 });
}
