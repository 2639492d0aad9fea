import { game, ship } from '../../engine/index.ts';
import { catalog } from './index.ts';

/**
 * Whether this run may draw a weapon, a card or an artifact. It follows from the run's definition, and
 * never from the profile. A weapon that the hull came with can always grow.
 */
export function isAvailable(id: string): boolean {
  const { unlocked } = game.runDef;
  return (
    !unlocked ||
    unlocked.includes(id) ||
    !catalog.lockable.includes(id) ||
    ship.weapons.some((weapon) => weapon.id === id)
  );
}
