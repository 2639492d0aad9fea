import type { Enemy } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import type { Hit, Volley } from '../catalog/weapon.ts';
import { loadout } from '../state.ts';

const isHeld = (id: string): boolean =>
  loadout().artifacts.some((held) => held.id === id) ||
  loadout().picks.some((pick) => pick.id === id);

/** A hit as the ship's artifacts and cards change it. */
export function changedHit(hit: Hit, enemy: Enemy): Hit {
  for (const { id, changeHit } of catalog.changers)
    if (changeHit && isHeld(id)) hit = changeHit(hit, enemy);
  return hit;
}

/** A volley as they change it. */
export function changedVolley(volley: Volley): Volley {
  for (const { id, changeVolley } of catalog.changers)
    if (changeVolley && isHeld(id)) volley = changeVolley(volley);
  return volley;
}
