import { magnitude } from '../../engine/index.ts';
import { hueColor } from '../color.ts';
import type { Stage } from '../stage.ts';
import { isChromed } from './shown-hull.ts';

/** Particles a second on the high tier, and the least share of that which any tier gets. */
const RATE = 20_000;
const LEAST_SHARE = 0.06;
/** Turns of the colour wheel a second. */
const HUE_RATE = 0.95;
/** A frame's stretch of trail is cut into pieces no longer than this in time, each of one hue. */
const PIECE_SECONDS = 1 / 90;
/** How far behind the hull's centre the ribbon starts. */
const STERN = 20;
/** A dense core, a wider veil round it, and sparks that fly loose. */
const STRANDS = [
  { kind: 'trail', share: 0.34, halfWidth: 4 },
  { kind: 'trail', share: 0.56, halfWidth: 15 },
  { kind: 'glitter', share: 0.1, halfWidth: 12 },
] as const;
/** Soft lights under the sparks make the ribbon whole on any tier: one every `spacing` units. */
const GLOW = { count: 160, spacing: 7, life: 1.15, radius: 27, gain: 0.42 };

/** Star Power's ribbon of sparks, laid between the places at which the ship was really drawn. */
export class RainbowTrail {
  readonly #glows = Array.from({ length: GLOW.count }, () => ({
    x: 0,
    y: 0,
    color: 0,
    born: -Infinity,
  }));
  #glowsLaid = 0;
  #sinceGlow = 0;
  /** The stern in the last picture, in the frame's own world. */
  #lastX = 0;
  #lastY = 0;

  /** Extends the ribbon to where the ship is now. */
  lay(stage: Stage): void {
    const { frame, pose, dt } = stage;
    const x = pose.x - Math.cos(pose.heading) * STERN;
    const y = pose.y - Math.sin(pose.heading) * STERN;
    const backX = this.#lastX - frame.camera.x - x;
    const backY = this.#lastY - frame.camera.y - y;
    this.#lastX = frame.camera.x + x;
    this.#lastY = frame.camera.y + y;
    if (dt === 0 || !isChromed()) return;
    this.#layGlows(stage, backX, backY);

    const pieces = Math.ceil(dt / PIECE_SECONDS);
    const count = (RATE * Math.max(LEAST_SHARE, stage.richness) * stage.intensity * dt) / pieces;
    for (let i = 0; i < pieces; i++) {
      const share = i / pieces;
      const color = hueColor((frame.time - dt * share) * HUE_RATE);
      for (const strand of STRANDS) {
        frame
          .burst(strand.kind, x + backX * share, y + backY * share, count * strand.share)
          .color(color)
          .scatter(strand.halfWidth)
          .trail(backX / pieces, backY / pieces, dt / pieces);
      }
    }
  }

  /** Draws the lights that have not yet faded. */
  draw({ frame, intensity }: Stage): void {
    for (const glow of this.#glows) {
      const left = 1 - (frame.time - glow.born) / GLOW.life;
      if (left <= 0) continue;
      frame.world
        .glow(glow.x - frame.camera.x, glow.y - frame.camera.y, GLOW.radius * (1.5 - 0.5 * left))
        .tint(glow.color, GLOW.gain * intensity * left);
    }
  }

  #layGlows({ frame, dt }: Stage, backX: number, backY: number): void {
    const length = magnitude(backX, backY);
    for (this.#sinceGlow += length; this.#sinceGlow >= GLOW.spacing;) {
      this.#sinceGlow -= GLOW.spacing;
      const share = this.#sinceGlow / length;
      const glow = this.#glows[this.#glowsLaid++ % GLOW.count]!;
      glow.x = this.#lastX + backX * share;
      glow.y = this.#lastY + backY * share;
      glow.born = frame.time - dt * share;
      glow.color = hueColor(glow.born * HUE_RATE);
    }
  }
}
