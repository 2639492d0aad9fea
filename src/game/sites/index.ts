import { game, world } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { isShipWithin } from '../world/features.ts';

/** A site within twice its radius of the ship has been found. They are looked for every few steps. */
const SURVEY_STEPS = 15;

/** Subscribes every kind of site to its signals. */
export function listenForSites(): void {
  for (const site of Object.values(catalog.sites)) site.listen?.();
}

/** One step of every kind of site. It notes for the codex those that the ship comes near. */
export function updateSites(): void {
  for (const id in catalog.sites) catalog.sites[id]!.step?.();
  if (game._simFrame % SURVEY_STEPS !== 0) return;
  for (const site of world.locations)
    if (isShipWithin(site, 2 * site.radius)) game.found.add(site.kind);
}
