import { game, type MissionOffer, seededRandom } from '../../engine/index.ts';
import { catalog } from '../catalog/index.ts';
import { idsOf, rowOf } from '../catalog/table.ts';

/** What the seed has in store for one sector. */
export interface Itinerary {
  biome: string;
  planet: string;
  /** The first sector has one mission, and a later one two to pick from. */
  missions: MissionOffer[];
  sideQuest: string;
  boss: string;
}

/** The item at a place in the order that the run's seed gives a list. None repeats until all have come. */
export function nth<Item>(items: readonly Item[], place: number): Item {
  const rng = seededRandom(`${game.runDef.seed}:${items.join()}`);
  const shuffled = items.map((item) => ({ item, key: rng() })).sort((a, b) => a.key - b.key);
  return shuffled[place % items.length]!.item;
}

/** The bosses that come together at a place in the run's order of them: a sector, or a round of Horde. */
export function bossesOf(place: number, count: number): string[] {
  return Array.from({ length: count }, (_, i) => nth(idsOf(catalog.bosses), place + i));
}

/** The plan of a sector of this run. It depends on the seed alone. */
export function itineraryOf(sector: number): Itinerary {
  const biome = nth(idsOf(catalog.biomes), sector - 1);
  // A run never opens in the dark, which would hide the game from a new player.
  const first = rowOf(catalog.missions, nth(idsOf(catalog.missions), 0)).isDark ? 1 : 0;
  // The first sector takes one place in the order of missions, and each later sector the next two.
  const places = sector === 1 ? [0] : [2 * sector - 3, 2 * sector - 2];
  return {
    biome,
    planet: nth(
      rowOf(catalog.biomes, biome).planets,
      Math.floor((sector - 1) / idsOf(catalog.biomes).length),
    ),
    missions: places.map((place) => ({
      type: nth(idsOf(catalog.missions), first + place),
      reward: nth(catalog.missionRewards, place),
    })),
    sideQuest: nth(idsOf(catalog.sideQuests), sector - 1),
    boss: bossesOf(sector, 1)[0]!,
  };
}
