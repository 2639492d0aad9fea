import type { ArmId } from '../../content/fusions.ts';
import type { WeaponBehaviour } from '../kit.ts';
import * as fields from './fields.ts';
import * as fused from './fused.ts';
import * as guns from './guns.ts';

/** The behaviour of each weapon and fusion: the export of the same name. */
export const WEAPON_BEHAVIOURS: Record<ArmId, WeaponBehaviour> = { ...guns, ...fields, ...fused };
