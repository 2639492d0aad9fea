import { TAU, world, type WorldSites } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { courseOf, halo, lightning, noise, type Spot } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import { DISCHARGE } from '../../../view/places/bursts.ts';
import { emit, figure, type Look, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { JELLYFISH, shoal } from './rules.ts';

export { sprites } from './art.ts';

const TENTACLES = { count: 7, links: 13, link: 6.5, color: 0xc8a0ff };

/** Tentacles that trail behind a heading, and fan out as `bristle` goes from 0 to 1. */
function drawTentacles({ frame }: Easel, at: Spot, heading: number, bristle: number): void {
  for (let i = 0; i < TENTACLES.count; i++) {
    const side = (2 * i) / (TENTACLES.count - 1) - 1;
    let x = at.x - Math.cos(heading) * 13 - Math.sin(heading) * 20 * side;
    let y = at.y - Math.sin(heading) * 13 + Math.cos(heading) * 20 * side;
    const links = TENTACLES.links - 5 * Math.abs(side);
    for (let link = 0; link < links; link++) {
      const sway = Math.sin(2.4 * frame.time - 0.62 * link + 0.5 * i + TAU * at.seed);
      const angle = heading + Math.PI - side * (1.2 * bristle - 0.05) + sway * (0.25 + 0.05 * link);
      const dx = Math.cos(angle) * TENTACLES.link;
      const dy = Math.sin(angle) * TENTACLES.link;
      const left = 1 - link / links;
      const width = 2.5 + (i % 2 === 0 ? 2 : 7) * left;
      frame.world
        .beam(x + dx / 2, y + dy / 2, TENTACLES.link + 0.75 * width, width)
        .turned(angle)
        .tint(i % 2 === 0 ? at.color : TENTACLES.color, 0.08 + 0.42 * left + 0.4 * bristle);
      x += dx;
      y += dy;
    }
  }
}

/** A jellyfish. Before a shock it clenches, bristles and crackles. */
const JELLY: Look<WorldSites['jellyfish'][number]> = {
  color: shoal.color,
  overhang: 90,
  draw(easel, at, { timer }) {
    const { time } = easel.frame;
    const heading = courseOf(at);
    const rising = 1 - timer / JELLYFISH.warning;
    const easing = 1 - 2 * (JELLYFISH.interval - timer);
    const tension = Math.max(0, rising, easing);
    const stroke = 0.08 * Math.sin(2.4 * time + TAU * at.seed) - 0.12 * tension;
    halo(easel, at, 3 * at.size, 0.35 + 0.5 * tension);
    drawTentacles(easel, at, heading, tension);
    figure(easel, 'jellyfish', at)
      .turned(heading)
      .stretched(1 - stroke, 1 + stroke)
      .tint(0xffffff, 1.05 + 0.5 * tension);
    emit(easel, 'ion', at, 90).scatter(at.size);
    for (let i = 0; i < 4 * rising; i++) {
      const seed = noise(Math.floor(12 * time), i + at.seed);
      at.vx = Math.cos(TAU * seed) * 2.2 * at.size;
      at.vy = Math.sin(TAU * seed) * 2.2 * at.size;
      lightning(easel, at, seed, 4, at.color, 1);
    }
  },
};

export const look: SiteLook = {
  layer: 'above',
  draw(easel) {
    drawNearby(easel, world.jellyfish, JELLY);
  },
  effects: { jellyfish: { shockWave: DISCHARGE } },
};

export const icon: Drawing = {
  body: 'M9 22a15 15 0 0 1 30 0z',
  line: 'M16 27c-3 6 3 9 0 15M24 27c-3 6 3 11 0 17M32 27c-3 6 3 9 0 15',
};
