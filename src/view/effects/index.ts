import { type BurstRequest, world } from '../../engine/core/state/index.ts';
import { type EffectEvent, effectQueue } from '../../engine/vfx/effects.ts';
import { makeSpot } from '../brush.ts';
import { FOE_LOOKS } from '../foes/looks.ts';
import { PLACE_LOOKS } from '../places/effects.ts';
import type { Stage } from '../stage.ts';
import { WEAPON_LOOKS } from '../weapons/looks.ts';
import { Lingering } from './lingering.ts';
import type { Cue, Recipe, Recipes } from './recipe.ts';
import { RECIPES } from './recipes.ts';

/** A blast's flash of this radius or more is a large one. */
const LARGE_FLASH = 90;
/** The light that is left to a large flash which the gate refuses. */
const MUTED = 0.22;
/** Flashes share this much squared radius: a massacre's are each dimmer, so that they cannot white out. */
const FLASH_BUDGET = 6000;
/** The seconds over which a flash stops counting against that budget. */
const FLASH_MEMORY = 0.25;
/** Effects of this many seconds or more are kept apart, so that a massacre cannot cut them short. */
const LONG_LIFE = 0.9;

const LOOKS: Partial<Record<string, { effects?: Recipes }>> = {
  ...WEAPON_LOOKS,
  ...FOE_LOOKS,
  ...PLACE_LOOKS,
};

/** Turns the rules' queued bursts and effects into particles, and into traces that last a while. */
export class Effects {
  readonly #stage: Stage;
  readonly #cue: Cue = { ...makeSpot(), glare: 1 };
  readonly #blasts = new Lingering(128);
  readonly #traces = new Lingering(128);
  readonly #long = new Lingering(32);
  readonly #pools = [this.#long, this.#blasts, this.#traces];
  #recentFlashes = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Starts all that has been queued since the last picture. */
  start(): void {
    if (this.#stage.isFresh) for (const pool of this.#pools) pool.clear();
    this.#recentFlashes *= Math.exp(-this.#stage.dt / FLASH_MEMORY);
    world.particles.drain(this.#showBurst);
    effectQueue.drain(this.#showEffect);
  }

  /** Paints the effects that lie beneath the enemies, or the rest. */
  draw(isLow: boolean): void {
    for (const pool of this.#pools) pool.draw(this.#stage, isLow);
  }

  readonly #showBurst = ({ x, y, count, color, life, speed }: BurstRequest): void => {
    const stage = this.#stage;
    stage.frame.burst('juice', stage.x(x), stage.y(y), count).color(color).life(life).speed(speed);
  };

  readonly #showEffect = ({ name, source, x, y, vx, vy, size, color }: EffectEvent): void => {
    const stage = this.#stage;
    const cue = this.#cue;
    if (stage.isAfterGap) return;
    cue.x = stage.x(x);
    cue.y = stage.y(y);
    const length = name === 'trace' || name === 'strike' ? Math.hypot(vx, vy) : 0;
    if (!stage.sees(cue.x, cue.y, 100 + 2 * size + length)) return;

    const recipe = LOOKS[source]?.effects?.[name] ?? RECIPES[name];
    const flash = size * (recipe.blast?.flash ?? 0);
    const isLarge = recipe.isGlaring ?? flash >= LARGE_FLASH;
    const share = flash > 0 && !isLarge ? this.#shareOfLight(flash) : 1;
    cue.vx = vx;
    cue.vy = vy;
    cue.size = size;
    cue.color = color;
    cue.seed = Math.random();
    cue.glare = !isLarge || stage.flashes.admit('decoration') ? share : MUTED;
    if (recipe.life) this.#poolFor(recipe, recipe.life).add(stage, recipe, cue);
    stage.thinning = Math.sqrt(share);
    recipe.emit?.(stage, cue);
    stage.thinning = 1;
  };

  #shareOfLight(radius: number): number {
    const share = Math.min(1, FLASH_BUDGET / this.#recentFlashes);
    this.#recentFlashes += radius * radius;
    return share;
  }

  #poolFor(recipe: Recipe, life: number): Lingering {
    if (life >= LONG_LIFE) return this.#long;
    return recipe.draw ? this.#traces : this.#blasts;
  }
}
