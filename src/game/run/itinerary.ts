import { seededRandom } from '../../engine/core/math/index.ts';
import { game, type MissionOffer } from '../../engine/core/state/index.ts';
import { type BiomeId, BIOMES } from '../content/biomes.ts';
import { BOSSES, type BossId } from '../content/bosses.ts';
import { MISSION_REWARDS } from '../content/prizes.ts';
import { SIDE_QUESTS } from '../content/side-quests.ts';
import { idsOf } from '../content/table.ts';
import { MISSIONS } from '../missions/index.ts';

/** What the seed has in store for one sector. */
export interface Itinerary {
  biome: BiomeId;
  planet: string;
  /** The first sector has one mission, and a later one two to pick from. */
  missions: MissionOffer[];
  sideQuest: string;
  boss: BossId;
}

/** The item at a place in the order that the run's seed gives a list. None repeats until all have come. */
function nth<Item>(items: readonly Item[], place: number): Item {
  const rng = seededRandom(`${game.runDef.seed}:${items.join()}`);
  const shuffled = items.map((item) => ({ item, key: rng() })).sort((a, b) => a.key - b.key);
  return shuffled[place % items.length]!.item;
}

/** The plan of a sector of this run. It depends on the seed alone. */
export function itineraryOf(sector: number): Itinerary {
  const biome = nth(idsOf(BIOMES), sector - 1);
  // A run never opens in the dark, which would hide the game from a new player.
  const first = MISSIONS[nth(idsOf(MISSIONS), 0)].isDark ? 1 : 0;
  // The first sector takes one place in the order of missions, and each later sector the next two.
  const places = sector === 1 ? [0] : [2 * sector - 3, 2 * sector - 2];
  return {
    biome,
    planet: nth(BIOMES[biome].planets, Math.floor((sector - 1) / idsOf(BIOMES).length)),
    missions: places.map((place) => ({
      type: nth(idsOf(MISSIONS), first + place),
      reward: nth(MISSION_REWARDS, place),
    })),
    sideQuest: nth(idsOf(SIDE_QUESTS), sector - 1),
    boss: nth(idsOf(BOSSES), sector),
  };
}
