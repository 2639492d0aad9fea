// Puts the profile's settings into effect.

import { setVolumes } from '../../engine/audio/micro-sfx.ts';
import { setBindings } from '../../engine/input/bindings.ts';
import { setPadBindings } from '../../engine/input/pad-bindings.ts';
import { setComforts, SKIP_REWARDS_KEY } from '../../engine/platform/accessibility.ts';
import { DEVICE_CAPS } from '../../engine/platform/device-caps.ts';
import {
  LOW_PERF_KEY,
  type PerfFlags,
  resolvePerfFlags,
} from '../../engine/platform/perf-flags.ts';
import { loadFlag, saveFlag, saveText } from '../../engine/platform/storage.ts';
import type { Settings } from '../../ui/profile/settings.ts';
import type { ProfileStore } from '../../ui/profile/store.ts';
import type { Display } from '../frame/display.ts';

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

/** The renderer and the tier that the settings ask for. */
export function pictureFlags({
  renderer,
  quality,
}: Settings): Pick<PerfFlags, 'renderer' | 'quality'> {
  return { renderer: renderer ?? undefined, quality: quality ?? undefined };
}

/** Rebuilds the renderer when a setting of the picture changes. The others stay as the URL has them. */
export function followPictureSettings(store: ProfileStore, display: Display): void {
  let last = { ...store.profile.settings };
  display.setFrameCap(last.frameCap ?? 0);
  store.subscribe(() => {
    const next = { ...store.profile.settings };
    const { renderer, quality } = pictureFlags(next);
    const { lowPerf, lowPerfReason } = resolvePerfFlags(DEVICE_CAPS, '', next.lowPerf);
    const changed = {
      ...(next.renderer !== last.renderer && { renderer }),
      ...(next.quality !== last.quality && { quality }),
      ...(next.lowPerf !== last.lowPerf && { lowPerf, lowPerfReason }),
    };
    last = next;
    display.setFrameCap(next.frameCap ?? 0);
    if (Object.keys(changed).length > 0) display.change(changed);
  });
}
