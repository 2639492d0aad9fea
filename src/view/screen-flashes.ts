import { CFG } from '../engine/core/config/index.ts';
import { game, ship } from '../engine/core/state/index.ts';
import { ACCESSIBILITY } from '../engine/platform/accessibility.ts';
import type { Stage } from './stage.ts';

const HURT = { color: 0xff6a30, gain: 0.22 };

/** Follows a timer that counts down, and hides each run of it that the flash gate refuses. */
function gated(stage: Stage): (timer: number) => number {
  let last = 0;
  let isAdmitted = false;
  return (timer) => {
    if (timer > last) isAdmitted = stage.flashes.admit('signal');
    last = timer;
    return isAdmitted ? timer : 0;
  };
}

/** Returns a painter of what lights the whole screen: its inversion, and the glow of a hull hit. */
export function createScreenFlashes(stage: Stage): () => void {
  const inversion = gated(stage);
  const hurt = gated(stage);
  return () => {
    const { post, backdrop } = stage.frame;
    post.invert = Number(!ACCESSIBILITY.reducedMotion && inversion(game._invertScreenTimer) > 0);
    backdrop.edgeColor = HURT.color;
    backdrop.edgeGain = (HURT.gain * hurt(ship.hp > 0 ? game.hullFlashTimer : 0)) / CFG.hitFlash;
  };
}
