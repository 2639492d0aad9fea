import { type BurstRequest, world } from '../../engine/core/state/index.ts';
import { type EffectEvent, effectQueue } from '../../engine/vfx/effects.ts';
import type { Stage } from '../stage.ts';
import { Blasts } from './blasts.ts';
import { RECIPES } from './recipes.ts';

/** Returns a painter that turns the rules' queued bursts and effects into particles and blasts. */
export function createEffects(stage: Stage): () => void {
  const blasts = new Blasts();

  function showBurst({ x, y, count, color, life, speed }: BurstRequest): void {
    stage.frame.burst('juice', stage.x(x), stage.y(y), count).color(color).life(life).speed(speed);
  }

  function showEffect(event: EffectEvent): void {
    const x = stage.x(event.x);
    const y = stage.y(event.y);
    if (!stage.sees(x, y, 100 + 2 * event.size)) return;
    const recipe = RECIPES[event.name];
    if (!recipe) return;
    recipe.emit(stage, event, x, y);
    if (recipe.blast) blasts.add(stage, recipe.blast, x, y, event.size, event.color);
  }

  return () => {
    world.particles.drain(showBurst);
    effectQueue.drain(showEffect);
    blasts.draw(stage);
  };
}
