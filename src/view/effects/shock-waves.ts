import { frontRadius, liveWaves, WAVE_COLOR } from '../../game/combat/waves.ts';
import type { Easel } from '../easel.ts';

/** The waves that are not a loop's fire: a ring of light where the damage is, which drives the dust. */
export function drawShockWaves(easel: Easel): void {
  const { world, forces } = easel.frame;
  for (const wave of liveWaves()) {
    if (wave.dust > 0) continue;
    const x = easel.x(wave.x);
    const y = easel.y(wave.y);
    const radius = frontRadius(wave, 0) + 1;
    const strength = Math.min(1, 4 * (1 - wave.front / wave.lastFront));
    world.ring(x, y, radius, 3, 1, Math.min(70, radius / 2)).tint(WAVE_COLOR, 1.1 * strength);
    forces
      .add(x, y, radius + 50)
      .hollow(radius / (radius + 50))
      .outward(2200 * strength);
  }
}
