import type { ArmId } from '../../game/content/fusions.ts';
import * as fields from './fields.ts';
import * as fusedBlows from './fused-blows.ts';
import * as fusedLights from './fused-lights.ts';
import * as guns from './guns.ts';
import type { WeaponLook } from './look.ts';

/** The look of each weapon and fusion: the export of the same name. */
export const WEAPON_LOOKS: Record<ArmId, WeaponLook> = {
  ...guns,
  ...fields,
  ...fusedBlows,
  ...fusedLights,
};
