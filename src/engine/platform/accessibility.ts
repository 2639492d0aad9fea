import { DEVICE_CAPS } from './device-caps.ts';
import { loadFlag, saveFlag } from './storage.ts';

const SKIP_REWARDS_KEY = 'starwake.skipRewardAnimations';

/** The choices that are not stored here. A `reducedMotion` of null follows the system. */
interface Comforts {
  reducedMotion: boolean | null;
  effectIntensity: number;
  damageNumbers: boolean;
}

const comforts: Comforts = { reducedMotion: null, effectIntensity: 1, damageNumbers: true };
let skipRewardAnimations = false;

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
    return skipRewardAnimations;
  },
};

/** Changes those choices for this page. */
export function setComforts(choices: Partial<Comforts>): void {
  Object.assign(comforts, choices);
}

/** Takes up the stored choice, if there is one, and returns the choice now in force. */
export function loadSkipRewardAnimations(): boolean {
  skipRewardAnimations = loadFlag(SKIP_REWARDS_KEY) ?? skipRewardAnimations;
  return skipRewardAnimations;
}

/** Makes the choice. Returns false if it could not be stored, and so lasts only for this page. */
export function setSkipRewardAnimations(skip: boolean): boolean {
  skipRewardAnimations = skip;
  return saveFlag(SKIP_REWARDS_KEY, skip);
}

/** Whether rewards should appear at once, without their animation. */
export function isSkipRewardAnimations(): boolean {
  return skipRewardAnimations;
}
