import { DEVICE_CAPS } from './device-caps.ts';
import { loadFlag, saveFlag } from './storage.ts';

/** Where the choice to skip reward animations is stored. */
export const SKIP_REWARDS_KEY = 'starwake.skipRewardAnimations';

/** A `reducedMotion` of null follows the system. */
interface Comforts {
  reducedMotion: boolean | null;
  effectIntensity: number;
  damageNumbers: boolean;
  skipRewardAnimations: boolean;
}

const comforts: Comforts = {
  reducedMotion: null,
  effectIntensity: 1,
  damageNumbers: true,
  skipRewardAnimations: false,
};

/** What the player has asked to be spared. Only the view and the interface may read it. */
export const ACCESSIBILITY = {
  /** The player's choice, or else the system's once `initDeviceCapabilities` has run. */
  get reducedMotion(): boolean {
    return comforts.reducedMotion ?? DEVICE_CAPS.reducedMotion;
  },
  /** How strong flashes, sparks and glare are, from 0 to 1. */
  get effectIntensity(): number {
    return comforts.effectIntensity;
  },
  get damageNumbers(): boolean {
    return comforts.damageNumbers;
  },
  get skipRewardAnimations(): boolean {
    return comforts.skipRewardAnimations;
  },
};

/** Changes those choices for this page, and stores nothing. */
export function setComforts(choices: Partial<Comforts>): void {
  Object.assign(comforts, choices);
}

/**
 * Takes up the stored choice, if there is one, and returns the choice now in force. Call it once,
 * at boot.
 */
export function loadSkipRewardAnimations(): boolean {
  comforts.skipRewardAnimations = loadFlag(SKIP_REWARDS_KEY) ?? comforts.skipRewardAnimations;
  return comforts.skipRewardAnimations;
}

/** Makes the choice. Returns false if it could not be stored, and so lasts only for this page. */
export function setSkipRewardAnimations(skip: boolean): boolean {
  comforts.skipRewardAnimations = skip;
  return saveFlag(SKIP_REWARDS_KEY, skip);
}

/** Whether rewards should appear at once, without their animation. */
export function isSkipRewardAnimations(): boolean {
  return comforts.skipRewardAnimations;
}
