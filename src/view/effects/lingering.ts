import { makeSpot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { drawBlast } from './blast.ts';
import { dimSince } from './crowding.ts';
import type { Cue, Recipe } from './recipe.ts';

interface Slot {
  recipe: Recipe;
  /** Its position is in the frame's own world, which the rules' camera does not reset. */
  cue: Cue;
  born: number;
  /** The share of its light that its neighbours leave it. */
  share: number;
}

/** A cue to be filled in. */
export function makeCue(): Cue {
  return { ...makeSpot(), glare: 1, progress: 0 };
}

/** Field by field, as `Object.assign` would box every number. */
function copy(to: Cue, from: Cue): Cue {
  to.x = from.x;
  to.y = from.y;
  to.vx = from.vx;
  to.vy = from.vy;
  to.size = from.size;
  to.color = from.color;
  to.seed = from.seed;
  to.glare = from.glare;
  return to;
}

/** The effects that are still playing. When there are too many, the oldest makes way. */
export class Lingering {
  readonly #slots: Slot[];
  /** Recipes get a copy, which they may move about. */
  readonly #shown = makeCue();
  #started = 0;

  constructor(capacity: number) {
    this.#slots = Array.from({ length: capacity }, () => ({
      recipe: {},
      cue: makeCue(),
      born: -Infinity,
      share: 1,
    }));
  }

  /** Starts an effect, with a share of its light. */
  add({ frame }: Easel, recipe: Recipe, cue: Cue, share: number): void {
    const slot = this.#slots[this.#started++ % this.#slots.length]!;
    slot.recipe = recipe;
    slot.born = frame.time;
    slot.share = share;
    copy(slot.cue, cue);
    slot.cue.x += frame.camera.x;
    slot.cue.y += frame.camera.y;
  }

  /** Ends every effect. */
  clear(): void {
    for (const slot of this.#slots) slot.born = -Infinity;
  }

  /** Paints those that lie beneath the enemies, or the rest. */
  draw(easel: Easel, isLow: boolean): void {
    const { time, camera, world } = easel.frame;
    for (const slot of this.#slots) {
      if (slot.born === -Infinity) continue;
      const { recipe } = slot;
      const t = (time - slot.born) / recipe.life!;
      if (t >= 1) slot.born = -Infinity;
      if (t >= 1 || (recipe.isLow ?? false) !== isLow) continue;
      const shown = copy(this.#shown, slot.cue);
      shown.x -= camera.x;
      shown.y -= camera.y;
      shown.progress = t;
      const first = world.count;
      if (recipe.blast) drawBlast(easel, shown, recipe.blast);
      recipe.draw?.(easel, shown, shown.progress);
      dimSince(world, first, slot.share * easel.intensity);
    }
  }
}
