import { angleDiff, magnitude, ship } from '../../engine/index.ts';
import { dustAt } from '../../game/dust/field.ts';
import type { Easel } from '../easel.ts';
import type { EffectName } from '../effects/plays.ts';
import { layTrail } from './rainbow-trail.ts';
import { isChromed } from './shown-hull.ts';

/** How far behind the hull's centre they start. */
const STERN = 18;
/** The speed at which they have all their particles. A faster ship spreads the same more thinly. */
const CRUISE = 260;
/** They swing to a new course at this rate, a second, so that a bounce does not snap them. */
const SWING = 14;
/** The share of the bow wave that thin dust makes. */
const LEAST_BOW = 0.45;
/** On a richer tier than this they would only burn out, so they get no more particles. */
const RICHEST = 0.6;

/** The particles of the ship's wake: dust at its bow, and ribbons astern for the eddies to roll up. */
export class Ribbons {
  readonly #at = { x: 0.5, y: 0.5 };
  #course = 0.5;

  draw(easel: Easel): void {
    const { pose, fluid, dt } = easel;
    const pace = Math.min(1, magnitude(pose.vx, pose.vy) / CRUISE);
    const turn = angleDiff(this.#course, Math.atan2(pose.vy, pose.vx));
    this.#course += turn * (1 - Math.exp(-SWING * dt));
    const dust = easel.dust.hasSector ? dustAt(ship.x, ship.y) : 1;
    this.#lay(easel, 'bow', 0, pace * pace * (LEAST_BOW + (1 - LEAST_BOW) * dust));
    // It is never quite gone, as a ship in Star Power must be seen to be.
    if (isChromed() && fluid.isFlowing) this.#lay(easel, 'rainbow', STERN, Math.max(0.2, pace));
    else if (isChromed()) layTrail(easel);
    else this.#lay(easel, fluid.isFlowing ? 'wake' : 'shortWake', STERN, pace);
  }

  #lay(
    { pose, plays, biome, richness }: Easel,
    name: EffectName,
    aft: number,
    amount: number,
  ): void {
    this.#at.x = pose.x - Math.cos(this.#course) * aft;
    this.#at.y = pose.y - Math.sin(this.#course) * aft;
    const play = plays.stream(name, 0, this.#at, this.#course);
    play.speed = 0;
    play.amount *= amount * Math.min(1, RICHEST / richness);
    if (name === 'bow') play.color = biome.dustA;
  }
}
