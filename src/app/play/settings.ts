// Puts the profile's settings into effect.

import { setVolumes } from '../../engine/audio/micro-sfx.ts';
import { setBindings } from '../../engine/input/bindings.ts';
import { setPadBindings } from '../../engine/input/pad-bindings.ts';
import { setComforts, SKIP_REWARDS_KEY } from '../../engine/platform/accessibility.ts';
import { LOW_PERF_KEY } from '../../engine/platform/perf-flags.ts';
import { loadFlag, saveFlag, saveText } from '../../engine/platform/storage.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';

/** Keeps the keys, the volumes and the comforts in line with the settings. */
export function followSettings(store: ProfileStore): void {
  const apply = (): void => {
    const { settings } = store.profile;
    const { reducedMotion, effectIntensity, damageNumbers, skipRewardAnimations } = settings;
    setBindings(settings.bindings);
    setPadBindings(settings.padBindings);
    setComforts({ reducedMotion, effectIntensity, damageNumbers, skipRewardAnimations });
    setVolumes({
      master: settings.masterVolume,
      music: settings.musicVolume,
      effects: settings.effectsVolume,
    });
  };
  store.subscribe(apply);
  apply();
}

/** The engine stores two settings by itself. What it holds is taken into the profile, and follows it after. */
export function shareEngineFlags(store: ProfileStore): void {
  const flags = [
    ['skipRewardAnimations', SKIP_REWARDS_KEY],
    ['lowPerf', LOW_PERF_KEY],
  ] as const;
  for (const [name, key] of flags) {
    const stored = loadFlag(key);
    if (stored !== null && stored !== store.profile.settings[name])
      store.update(({ settings }) => (settings[name] = stored));
    let last = store.profile.settings[name];
    store.subscribe(() => {
      const value = store.profile.settings[name];
      if (value === last) return;
      last = value;
      if (value === null) saveText(key, null);
      else saveFlag(key, value);
    });
  }
}
