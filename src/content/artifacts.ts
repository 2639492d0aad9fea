import type { ArtifactDef } from '../game/catalog/perk.ts';
import { BOOST_ARTIFACTS } from './perks/boost.ts';
import { DEFENCE_ARTIFACTS } from './perks/defence.ts';
import { GUN_ARTIFACTS } from './perks/guns.ts';
import { LOOP_ARTIFACTS } from './perks/loops.ts';
import { RAM_ARTIFACTS } from './perks/rams.ts';
import { SPOILS_ARTIFACTS } from './perks/spoils.ts';

const TABLE = {
  ...LOOP_ARTIFACTS,
  ...RAM_ARTIFACTS,
  ...BOOST_ARTIFACTS,
  ...GUN_ARTIFACTS,
  ...SPOILS_ARTIFACTS,
  ...DEFENCE_ARTIFACTS,
} satisfies Record<string, ArtifactDef>;

/** The id of an artifact. */
export type ArtifactId = keyof typeof TABLE;

/** Every artifact. */
export const ARTIFACTS: Record<ArtifactId, ArtifactDef> = TABLE;
