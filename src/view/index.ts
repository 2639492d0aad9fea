import { rebuildFrameCache } from '../engine/core/frame-cache.ts';
import { game } from '../engine/core/state/index.ts';
import { ACCESSIBILITY } from '../engine/platform/accessibility.ts';
import type { Frame } from '../gpu/frame/frame.ts';
import type { ParticleBudget } from '../gpu/frame/tiers.ts';
import type { Atlas } from './art/atlas.ts';
import { createEffects } from './effects/index.ts';
import { drawEnemies, drawEnemyShots } from './enemies.ts';
import { drawXpOrbs } from './pickups.ts';
import { drawEventRings, drawRocks } from './places.ts';
import { drawProjectiles } from './projectiles.ts';
import { Engines } from './ship/engines.ts';
import { Hull } from './ship/hull.ts';
import { RainbowTrail } from './ship/rainbow-trail.ts';
import { Wake } from './ship/wake.ts';
import { drawSpace } from './space.ts';
import { Stage } from './stage.ts';
import { timeWorldObjects } from './sub-timers.ts';

/** Something that can fill a frame. */
export interface View {
  readonly frame: Frame;
  /** Refills the frame, for a renderer with that many particle slots. */
  fill(budget: ParticleBudget): void;
}

/** The picture of the run: it reads the state and the queues of effects, and changes no rule's state. */
export function createView(sprites: Atlas['sprites']): View {
  const stage = new Stage(sprites);
  const wake = new Wake();
  const engines = new Engines();
  const trail = new RainbowTrail();
  const hull = new Hull();
  const drawEffects = createEffects(stage);

  function drawShip(): void {
    wake.swirl(stage);
    trail.draw(stage);
    if (game.phase === 'dead') return;
    wake.push(stage);
    trail.lay(stage);
    engines.draw(stage);
    hull.draw(stage);
  }

  /** From back to front. */
  const paint = timeWorldObjects({
    space: () => drawSpace(stage),
    rings: () => drawEventRings(stage),
    rocks: () => drawRocks(stage),
    pickups: () => drawXpOrbs(stage),
    culling: () => rebuildFrameCache(),
    enemies: () => drawEnemies(stage),
    projectiles: () => drawProjectiles(stage),
    effects: drawEffects,
    ship: drawShip,
    shots: () => drawEnemyShots(stage),
  });

  return {
    frame: stage.frame,
    fill(budget) {
      stage.advance(budget);
      stage.frame.post.invert = Number(game._invertScreenTimer > 0 && !ACCESSIBILITY.reducedMotion);
      paint();
    },
  };
}
