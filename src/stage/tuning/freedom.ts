import { type DeviceCaps, whyLimited } from '../../engine/platform/device-caps.ts';
import type { Tier } from '../../gpu/index.ts';
import type { StageSettings } from '../options.ts';
import type { Freedom } from './tier-finder.ts';

function tiersFor(device: DeviceCaps, mayBeLow: boolean): Tier[] {
  if (whyLimited(device)) return [mayBeLow ? 'low' : 'medium'];
  // A phone that could hold the high tier would still pay for it in heat and battery.
  const tiers: Tier[] = device.mobile ? ['low', 'medium'] : ['low', 'medium', 'high'];
  return mayBeLow ? tiers : tiers.slice(1);
}

/** What is left to measure, or undefined if the settings bind the tier. */
export function freedomOf(
  { tier, backend, lowPower, pixelRatio }: StageSettings,
  device: DeviceCaps,
): Freedom | undefined {
  if (tier || lowPower || pixelRatio) return undefined;
  return {
    tiers: tiersFor(device, lowPower === null),
    mayChangeBackend: backend === null && device.webgpu === 'hardware',
  };
}
