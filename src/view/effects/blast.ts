import { easeOutCubic } from '../../engine/index.ts';
import { light, type Spot } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { EXPLOSION, RADIUS, SHOCK } from './data/blasts.ts';
import type { BlastStyle, Cue } from './recipe.ts';

/** The share of a blast's life that its flash takes. */
const FLASH_SHARE = 0.55;

/** A fireball of this radius or more has a hotter one inside it. */
const TWO_TONE = 36;

/** A blast swells the fluid by this share of its area in a second, for each unit of its force. */
const SWELL = 0.0008;
/** The blasts that may wait for one step of the fluid, which leaves room for the ship's eddies. */
const MOST_SWELLS = 128;

/** An explosion: sparks that streak out to about `reach`, with embers, smoke and debris. */
export function burst(easel: Easel, at: Spot, sparks: number, reach: number): void {
  easel.plays.fire('explosion', at, reach / EXPLOSION.reach, sparks / EXPLOSION.sparks);
}

/** A ring of sparks that comes to rest at about `reach`. */
export function shock(easel: Easel, at: Spot, reach: number, density = SHOCK.density): void {
  const scale = reach / SHOCK.reach;
  easel.plays.fire('shockWave', at, scale, (scale * density) / SHOCK.density);
}

/** An enemy's end, by its size, with that `share` of the sparks. */
export function perish(easel: Easel, at: Spot, share = 1): void {
  const size = at.size / RADIUS.enemy;
  easel.plays.fire('enemyDeath', at, 0.32 + 0.68 * size, share * size * size);
}

/** A fireball with a white heart, as `t` runs from 0 to 1. */
export function drawFireball(easel: Easel, cue: Cue, radius: number, t: number): void {
  const left = (1 - t) ** 2;
  const width = (1.1 + 1.5 * easeOutCubic(t)) * radius;
  // It hides some of the light beneath it, so that its billows show even in a pile of sparks.
  light(easel, 'fireball', cue, width)
    .turned(cue.seed * 40)
    .tint(cue.color, 1.1 * left * cue.glare)
    .cover(0.55 * left * cue.glare);
  if (radius >= TWO_TONE)
    light(easel, 'fireball', cue, 0.55 * width)
      .turned(cue.seed * 17 - t)
      .tint(0xffe8c0, 0.6 * left * left * cue.glare);
  if (cue.glare === 1) light(easel, 'flare', cue, 2.6 * radius).tint(0xfff2dc, 1.3 * left * left);
}

/** A blast, as far on as its cue is. */
export function drawBlast(easel: Easel, cue: Cue, style: BlastStyle): void {
  const { frame } = easel;
  const t = cue.progress;
  const front = cue.size * style.reach * (0.15 + 0.85 * easeOutCubic(t));
  frame.forces
    .add(cue.x, cue.y, front * 1.35)
    .hollow(0.55)
    .outward(style.force * (1 - t))
    .ragged(style.ragged, cue.seed);
  if (easel.dt > 0 && easel.fluid.lists.stirs.count < MOST_SWELLS)
    easel.fluid.blast(cue.x, cue.y, front, SWELL * style.force * (1 - t) * easel.dt);
  if (style.ring > 0)
    frame.world
      .ring(cue.x, cue.y, front, 1 + 3 * (1 - t), 1, Math.min(front * 0.35, 70))
      .tint(cue.color, style.ring * (1 - t) ** 2);
  if (style.flash > 0 && t < FLASH_SHARE)
    drawFireball(easel, cue, cue.size * style.flash, t / FLASH_SHARE);
}
