import { FOE_LOOKS, HULL_LOOKS, WEAPON_LOOKS } from '../../content/looks.ts';
import {
  type BurstRequest,
  type EffectEvent,
  effectQueue,
  magnitude,
  world,
} from '../../engine/index.ts';
import type { Easel } from '../easel.ts';
import { PLACE_LOOKS } from '../places/effects.ts';
import { Crowding } from './crowding.ts';
import { KINDS } from './data/kinds.ts';
import { JUICE_BEADS } from './data/ship.ts';
import { LIT_FIREBALL } from './fireball.ts';
import { launchFireworks } from './fireworks.ts';
import { ARTIFACT_LOOKS } from './glint.ts';
import { Lingering, makeCue } from './lingering.ts';
import type { Recipe, Recipes } from './recipe.ts';
import { RECIPES } from './recipes.ts';
import { catchInWave, SWEPT } from './sweep.ts';

/** A blast's flash of this radius or more is a large one. */
const LARGE_FLASH = 90;
/** The light that is left to a large flash which the gate refuses. */
const MUTED = 0.22;
/** Flashes share this much squared radius: a massacre's are each dimmer, so that they cannot white out. */
const FLASH_BUDGET = 6000;
/** The seconds over which a flash stops counting against that budget. */
const FLASH_MEMORY = 0.25;
/** A flash of this radius is a fireball. Unless it is a long one, it waits so many seconds after the last, or they would strobe. */
const LEAST_FIREBALL = 56;
const FIREBALL_GAP = 1.6;
/** The share of its flash that a fireball keeps. */
const FLASH_OVER_FIRE = 0.35;
/** Effects of this many seconds or more are kept apart, so that a massacre cannot cut them short. */
const LONG_LIFE = 0.9;
/** This many lasting effects fit on one patch. Later ones are dimmer, and below `UNSEEN` left out. */
const PATCH_ROOM = 2.5;
const SWEPT_ROOM = 4;
const UNSEEN = 0.15;
/** The effects that come in piles. */
const CROWDED = new Set<EffectEvent['name']>([
  'crack',
  'glance',
  'enemyDeath',
  'explosion',
  'impact',
  'lightning',
  'trace',
]);

const LOOKS: Partial<Record<string, { effects?: Recipes }>> = {
  ...ARTIFACT_LOOKS,
  ...WEAPON_LOOKS,
  ...FOE_LOOKS,
  ...HULL_LOOKS,
  ...PLACE_LOOKS,
};

/** Turns the rules' queued bursts and effects into particles, and into traces that last a while. */
export class Effects {
  readonly #easel: Easel;
  readonly #cue = makeCue();
  readonly #blasts = new Lingering(128);
  readonly #traces = new Lingering(128);
  readonly #long = new Lingering(32);
  readonly #swept = new Lingering(768);
  readonly #pools = [this.#long, this.#blasts, this.#traces, this.#swept];
  readonly #crowding = new Crowding(PATCH_ROOM);
  readonly #sweeping = new Crowding(SWEPT_ROOM);
  #recentFlashes = 0;
  /** The frame's time at the latest fireball. */
  #lastFireball = -Infinity;

  constructor(easel: Easel) {
    this.#easel = easel;
  }

  /** Starts all that has been queued since the last picture. */
  start(): void {
    if (this.#easel.isFresh) for (const pool of this.#pools) pool.clear();
    const kept = Math.exp(-this.#easel.dt / FLASH_MEMORY);
    this.#recentFlashes *= kept;
    this.#crowding.fade(kept);
    this.#sweeping.fade(kept);
    launchFireworks(this.#easel);
    world.particles.drain(this.#showBurst);
    effectQueue.drain(this.#showEffect);
  }

  /** Paints the effects that lie beneath the enemies, or the rest. */
  draw(isLow: boolean): void {
    for (const pool of this.#pools) pool.draw(this.#easel, isLow);
  }

  readonly #showBurst = ({ x, y, count, color, life, speed }: BurstRequest): void => {
    const easel = this.#easel;
    const cue = this.#cue;
    cue.x = easel.x(x);
    cue.y = easel.y(y);
    cue.color = color;
    if (life === KINDS.juice.life)
      return easel.plays.fire('juice', cue, speed / KINDS.juice.speed, count / JUICE_BEADS);
    // A play cannot change a life.
    easel.frame
      .burst('juice', cue.x, cue.y, Math.ceil(count * easel.intensity))
      .color(color)
      .life(life)
      .speed(speed);
  };

  readonly #showEffect = (event: EffectEvent): void => {
    const easel = this.#easel;
    const cue = this.#cue;
    const { name, size } = event;
    if (easel.isAfterGap) return;
    cue.x = easel.x(event.x);
    cue.y = easel.y(event.y);
    const length = name === 'trace' || name === 'strike' ? magnitude(event.vx, event.vy) : 0;
    if (!easel.sees(cue.x, cue.y, 100 + 2 * size + length)) return;
    cue.vx = event.vx;
    cue.vy = event.vy;
    cue.size = size;
    cue.color = event.color;
    cue.seed = Math.random();
    if (name === 'enemyDeath' && catchInWave(easel, cue)) {
      this.#swept.add(easel, SWEPT, cue, Math.max(UNSEEN, this.#sweeping.claim(cue.x, cue.y)));
      SWEPT.emit!(easel, cue);
    } else this.#play(LOOKS[event.source]?.effects?.[name] ?? RECIPES[name], !CROWDED.has(name));
  };

  /** Plays a recipe at the cue. One that `isNews` is never dimmed for its neighbours' sake. */
  #play(recipe: Recipe, isNews: boolean): void {
    const easel = this.#easel;
    const cue = this.#cue;
    const { camera } = easel.frame;
    const room =
      isNews || !recipe.life ? 1 : this.#crowding.claim(cue.x + camera.x, cue.y + camera.y);
    const flash = cue.size * (recipe.blast?.flash ?? 0);
    const isLarge = recipe.isGlaring ?? flash >= LARGE_FLASH;
    const share = flash > 0 && !isLarge ? this.#shareOfLight(flash) : 1;
    cue.glare = !isLarge || easel.flashes.admit('decoration') ? share : MUTED;
    if (cue.glare > MUTED && room === 1) this.#lightFireball(flash, recipe);
    if (recipe.life && room >= UNSEEN)
      this.#poolFor(recipe, recipe.life).add(easel, recipe, cue, room);
    easel.thinning = Math.sqrt(Math.min(share, room));
    easel.glare = cue.glare * room;
    recipe.emit?.(easel, cue);
    easel.thinning = easel.glare = 1;
  }

  /** A great blast at the cue burns and casts light, in place of most of its flash. Few do at once. */
  #lightFireball(radius: number, { life = 0 }: Recipe): void {
    const cue = this.#cue;
    const { size } = cue;
    const { time } = this.#easel.frame;
    if (radius < LEAST_FIREBALL || (time - this.#lastFireball < FIREBALL_GAP && life < LONG_LIFE))
      return;
    this.#lastFireball = time;
    cue.size = radius;
    this.#long.add(this.#easel, LIT_FIREBALL, cue, 1);
    cue.size = size;
    cue.glare *= FLASH_OVER_FIRE;
  }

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
