import { easeOutCubic } from '../../engine/core/math/index.ts';
import type { Stage } from '../stage.ts';

/** The lasting part of an effect: a front that spreads through the dust, and a flash. */
export interface BlastStyle {
  /** Seconds. */
  life: number;
  /** How far the front gets, and the flash's radius, as multiples of the effect's size. */
  reach: number;
  flash: number;
  /** The front's push on the dust, and how torn it is, 0..1. */
  force: number;
  ragged: number;
  /** The brightness of a ring of light at the front; 0 for none. */
  ring: number;
}

interface Blast {
  style: BlastStyle;
  /** In the frame's own world, which does not jump when a new run starts. */
  x: number;
  y: number;
  size: number;
  color: number;
  age: number;
  seed: number;
  flashes: boolean;
}

const CAPACITY = 160;
/** Flashes of this radius or more are kept this many seconds apart: at most three a second. */
const LARGE_FLASH = { radius: 90, gap: 0.34 };
/** The share of a blast's life that its flash takes. */
const FLASH_SHARE = 0.55;

function drawFlash({ frame, sprites }: Stage, blast: Blast, x: number, y: number, t: number): void {
  const radius = blast.size * blast.style.flash;
  const left = (1 - t) ** 2;
  const billow = ((0.55 + 0.75 * easeOutCubic(t)) * 2 * radius) / sprites.fireball.width;
  frame.world
    .image(sprites.fireball, x, y, billow)
    .turned(blast.seed * 40)
    .tint(blast.color, 1.1 * left)
    .cover(0);
  frame.world
    .image(sprites.flare, x, y, (2.6 * radius) / sprites.flare.width)
    .tint(0xfff2dc, 1.3 * left * left)
    .cover(0);
}

/** The blasts that are still spreading. When there are too many, the oldest makes way. */
export class Blasts {
  readonly #blasts: Blast[] = [];
  #started = 0;
  #lastLargeFlash = -Infinity;

  /** Starts a blast at a point relative to the camera. */
  add(
    { frame }: Stage,
    style: BlastStyle,
    x: number,
    y: number,
    size: number,
    color: number,
  ): void {
    const isLarge = size * style.flash >= LARGE_FLASH.radius;
    const flashes =
      style.flash > 0 && (!isLarge || frame.time - this.#lastLargeFlash >= LARGE_FLASH.gap);
    if (flashes && isLarge) this.#lastLargeFlash = frame.time;
    this.#blasts[this.#started++ % CAPACITY] = {
      style,
      x: frame.camera.x + x,
      y: frame.camera.y + y,
      size,
      color,
      age: 0,
      seed: Math.random(),
      flashes,
    };
  }

  draw(stage: Stage): void {
    const { frame } = stage;
    for (const blast of this.#blasts) {
      const { style } = blast;
      const t = blast.age / style.life;
      if (t >= 1) continue;
      blast.age += stage.dt;
      const x = blast.x - frame.camera.x;
      const y = blast.y - frame.camera.y;
      const front = blast.size * style.reach * (0.15 + 0.85 * easeOutCubic(t));
      frame.forces
        .add(x, y, front * 1.35)
        .hollow(0.55)
        .outward(style.force * (1 - t))
        .ragged(style.ragged, blast.seed);
      if (style.ring > 0)
        frame.world
          .ring(x, y, front, 1 + 3 * (1 - t), 1, front * 0.35)
          .tint(blast.color, style.ring * (1 - t) ** 2);
      if (blast.flashes && t < FLASH_SHARE) drawFlash(stage, blast, x, y, t / FLASH_SHARE);
    }
  }
}
