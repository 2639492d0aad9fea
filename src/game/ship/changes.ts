// How the ship's stat cards and artifacts change what it does.

import {
  type Enemy,
  game,
  type HeldArtifact,
  type Point,
  ship,
  showEffect,
} from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { THEMES } from '../catalog/perk.ts';
import { rowOf } from '../catalog/table.ts';
import type { Hit, Volley } from '../catalog/weapon.ts';
import { loadout } from '../state.ts';

/** The flare of an artifact that acts: its size, and the seconds before it shows again. */
const GLINT = { size: 22, rest: 1 };

/** The colour of a stat card's or an artifact's chief theme, as 0xRRGGBB. */
export function colorOfPerk(id: string): number {
  return THEMES[rowOf(catalog.perks, id).themes[0]].color;
}

/** Shows a flare where an artifact is acting, unless it has only just acted. */
export function glint(held: HeldArtifact, at: Point): void {
  if (game.time - held.actedAt < GLINT.rest) return;
  held.actedAt = game.time;
  showEffect('prize', at, GLINT.size, colorOfPerk(held.id), held.id);
}

/** A hit as the ship's cards change it, and then its artifacts. */
export function changedHit(hit: Hit, enemy: Enemy): Hit {
  const { cards, artifacts } = loadout();
  for (const id of cards) hit = catalog.perks[id]!.changeHit?.(hit, enemy) ?? hit;
  for (const held of artifacts) {
    const { changeHit, afflict } = catalog.artifacts[held.id]!;
    const changed = changeHit?.(hit, enemy) ?? hit;
    if (afflict?.(enemy, changed) === true || changed !== hit) glint(held, enemy);
    hit = changed;
  }
  return hit;
}

/** A volley as they change it. */
export function changedVolley(volley: Volley): Volley {
  const { cards, artifacts } = loadout();
  for (const id of cards) volley = catalog.perks[id]!.changeVolley?.(volley) ?? volley;
  for (const { id } of artifacts) volley = catalog.perks[id]!.changeVolley?.(volley) ?? volley;
  return volley;
}

/** The cards' factor on how fast the guns reload just now. At 0 the guns hold their fire. */
export function gunRate(): number {
  let rate = rowOf(catalog.hulls, ship.hullId).gunRate?.() ?? 1;
  for (const id of loadout().cards) rate *= catalog.statCards[id]!.gunRate?.() ?? 1;
  return rate;
}
