import { game, repair, ship } from '../engine/index.ts';
import type { PickupDef } from '../game/catalog/rows.ts';
import { attractXp, blastWave } from '../game/combat/powers.ts';

/** Seconds for which the HUD shows that a magnet is at work. */
export const MAGNET_ICON_SECONDS = 2;

/** Every kind of pickup. */
export const PICKUPS = {
  repair: { name: 'Repair', color: 0x62ff9a, weight: 5, give: () => repair(ship, ship.hpMax / 4) },
  magnet: {
    name: 'Magnet',
    color: 0x6fb8ff,
    weight: 3,
    give() {
      attractXp(Infinity);
      game.magnetIconTimer = MAGNET_ICON_SECONDS;
    },
  },
  bomb: {
    name: 'Bomb',
    color: 0xffb050,
    weight: 2,
    give: () => blastWave('bomb', ship, 520, 60),
  },
} satisfies Record<string, PickupDef>;
