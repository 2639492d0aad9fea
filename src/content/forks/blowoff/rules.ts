import { lerp, ship } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { ForkDef } from '../../../game/catalog/weapon.ts';
import { damageArea } from '../../../game/combat/harm-enemy.ts';
import { ahead } from '../../../game/weapons/aim.ts';
import { hitOf, isPulsing, launch, show } from '../../../game/weapons/kit.ts';

/** It vents up to `vent` heat. A cloud made of that much is `damage` and `area` times as large. */
const STEAM = { range: 400, speed: 0, life: 1.6, pulseSteps: 12, vent: 15, damage: 3, area: 1.5 };

export const blowoff: ForkDef = {
  id: 'blowoff',
  name: 'Blow-off Valve',
  description: `Leaves a scalding cloud, and vents up to ${STEAM.vent} heat into it for up to ×${STEAM.damage} damage.`,
  color: 0xe0f4ff,
  stats: { damage: [3, 5, 8], interval: [2.2, 2.1, 2], area: [120, 130, 142] },
  labels: { damage: 'Damage a tick', area: 'Cloud radius' },
  warmUp: 0.4,
  recoil: { sx: 1.2, sy: 1.1, dur: 0.5 },
  shipPulseStrength: 0.9,
  againstBosses: 3,
  sound: weaponVoice(
    0.5,
    { filter: 'highpass', hz: 3000, toHz: 6000, gain: 0.16, seconds: 0.9 },
    { wave: 'sine', hz: 1900, toHz: 2200, gain: 0.04, attack: 0.1, seconds: 0.6 },
  ),

  range: STEAM.range,
  fire(volley) {
    const vented = Math.min(STEAM.vent, ship.heat);
    const share = vented / STEAM.vent;
    ship.heat -= vented;
    const radius = volley.area * lerp(1, STEAM.area, share);
    launch(volley, ship, ahead(), { ...STEAM, radius }).damage *= lerp(1, STEAM.damage, share);
    show('shockWave', volley, ship, radius);
  },
  fly(cloud) {
    if (isPulsing(cloud, STEAM.pulseSteps)) damageArea(cloud, cloud.radius, hitOf(cloud, 0));
    return true;
  },
};
