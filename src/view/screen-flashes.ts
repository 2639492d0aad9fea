import {
  ACCESSIBILITY,
  approach,
  CFG,
  game,
  getVisibleEnemyCount,
  isOver,
  lerp,
} from '../engine/index.ts';
import type { Easel } from './easel.ts';

/** The screen inverts only at this `effectIntensity` or more. */
const INVERTS_FROM = 0.5;
const BLOOM = 0.2;
/** Particle light is held down harder as the view fills, fully so with `crowd` enemies in it. */
const COMPRESSION = { alone: 0.65, crowded: 1.15, crowd: 700 };
const HURT = { color: 0xff6a30, gain: 0.22 };

/** Returns a filter for a flash's countdown, which gives 0 for all of a flash that the gate refuses. */
function gated(easel: Easel): (timer: number) => number {
  let last = 0;
  let isAdmitted = false;
  return (timer) => {
    if (timer > last) isAdmitted = easel.flashes.admit('signal');
    last = timer;
    return isAdmitted ? timer : 0;
  };
}

/** Returns a painter of what lights the whole screen: its glare, its inversion, and the glow of a hull hit. */
export function createScreenFlashes(easel: Easel): () => void {
  const inversion = gated(easel);
  const hurt = gated(easel);
  return () => {
    const { post, backdrop } = easel.frame;
    const mayInvert = !ACCESSIBILITY.reducedMotion && ACCESSIBILITY.effectIntensity >= INVERTS_FROM;
    const crowding = Math.min(1, getVisibleEnemyCount() / COMPRESSION.crowd);
    const wanted = lerp(COMPRESSION.alone, COMPRESSION.crowded, crowding) / easel.intensity;
    post.compression = approach(post.compression, wanted, 0.4 * game._rawDt);
    post.bloom = BLOOM * easel.intensity;
    post.invert = Number(mayInvert && inversion(game._invertScreenTimer) > 0);
    backdrop.edgeColor = HURT.color;
    backdrop.edgeGain =
      (HURT.gain * easel.intensity * hurt(isOver(game.phase) ? 0 : game.hullFlashTimer)) /
      CFG.hitFlash;
  };
}
