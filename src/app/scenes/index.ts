import { HORDE, STAR_POWER } from './fights.ts';
import { JUICE } from './juice.ts';
import { LOOP } from './loop.ts';
import type { Scene } from './scene.ts';
import { ARENA, BIOME, BOUNTY, LATE, MISSION, SITES } from './sectors.ts';
import { BOSS, ENEMY, WEAPON } from './showcases.ts';
import { SPARKS } from './sparks.ts';
import { STARDUST } from './stardust.ts';

/** The demonstrations, by the name that `?scene=` takes. */
export const SCENES = {
  starpower: STAR_POWER,
  juice: JUICE,
  horde: HORDE,
  sparks: SPARKS,
  enemy: ENEMY,
  boss: BOSS,
  weapon: WEAPON,
  biome: BIOME,
  mission: MISSION,
  bounty: BOUNTY,
  sites: SITES,
  arena: ARENA,
  late: LATE,
  loop: LOOP,
  stardust: STARDUST,
} satisfies Record<string, Scene>;

/** The name of a demonstration. */
export type SceneName = keyof typeof SCENES;
