import { makeSpot } from '../brush.ts';
import type { Stage } from '../stage.ts';
import { drawBlast } from './blast.ts';
import type { Cue, Recipe } from './recipe.ts';

interface Slot {
  recipe: Recipe;
  /** Its position is in the frame's own world, which does not jump when a new run starts. */
  cue: Cue;
  born: number;
}

const makeCue = (): Cue => ({ ...makeSpot(), glare: 1 });

/** The effects that are still playing. When there are too many, the oldest makes way. */
export class Lingering {
  readonly #slots: Slot[];
  /** Recipes get a copy, which they may move about. */
  readonly #shown = makeCue();
  #started = 0;

  constructor(capacity: number) {
    this.#slots = Array.from({ length: capacity }, () => ({ recipe: {}, cue: makeCue(), born: 0 }));
  }

  /** Starts an effect. */
  add({ frame }: Stage, recipe: Recipe, cue: Cue): void {
    const slot = this.#slots[this.#started++ % this.#slots.length]!;
    slot.recipe = recipe;
    slot.born = frame.time;
    Object.assign(slot.cue, cue);
    slot.cue.x += frame.camera.x;
    slot.cue.y += frame.camera.y;
  }

  /** Ends every effect. */
  clear(): void {
    for (const slot of this.#slots) slot.born = -Infinity;
  }

  /** Paints those that lie beneath the enemies, or the rest. */
  draw(stage: Stage, isLow: boolean): void {
    const { time, camera } = stage.frame;
    for (const { recipe, cue, born } of this.#slots) {
      const { life = 0 } = recipe;
      if (time - born >= life || (recipe.isLow ?? false) !== isLow) continue;
      const t = (time - born) / life;
      const shown = Object.assign(this.#shown, cue);
      shown.x -= camera.x;
      shown.y -= camera.y;
      if (recipe.blast) drawBlast(stage, shown, recipe.blast, t);
      recipe.draw?.(stage, shown, t);
    }
  }
}
