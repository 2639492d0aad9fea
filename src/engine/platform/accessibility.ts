import { DEVICE_CAPS } from './device-caps.ts';
import { loadFlag, saveFlag } from './storage.ts';

const SKIP_REWARDS_KEY = 'starwake.skipRewardAnimations';

let skipRewardAnimations = false;

/** What the player has asked to be spared. Only the view and the interface may read it. */
export const ACCESSIBILITY = {
  /** The system's setting, once `initDeviceCapabilities` has run. */
  get reducedMotion(): boolean {
    return DEVICE_CAPS.reducedMotion;
  },
  get skipRewardAnimations(): boolean {
    return skipRewardAnimations;
  },
};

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
