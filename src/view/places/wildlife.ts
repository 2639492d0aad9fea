import { easeOutCubic, lerp, TAU } from '../../engine/core/math/index.ts';
import type { WorldSites } from '../../engine/core/state/index.ts';
import { SITES } from '../../game/content/sites.ts';
import { JELLYFISH } from '../../game/world/sites/wildlife.ts';
import { courseOf, halo, light, lightning, noise, type Spot } from '../brush.ts';
import type { Stage } from '../stage.ts';
import { emit, figure, type Look, satellite } from './look.ts';

const TENTACLES = { count: 7, links: 13, link: 6.5, color: 0xc8a0ff };
const PETALS = 7;
/** The radius of a blossom that is drawn at its art's size. */
const BLOSSOM_ART_RADIUS = 24;

/** Tentacles that trail behind a heading, and fan out as `bristle` goes from 0 to 1. */
function drawTentacles({ frame }: Stage, at: Spot, heading: number, bristle: number): void {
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
export const JELLY: Look<WorldSites['jellyfish'][number]> = {
  color: SITES.shoal.color,
  overhang: 90,
  draw(stage, at, { timer }) {
    const { time } = stage.frame;
    const heading = courseOf(at);
    const rising = 1 - timer / JELLYFISH.warning;
    const easing = 1 - 2 * (JELLYFISH.interval - timer);
    const tension = Math.max(0, rising, easing);
    const stroke = 0.08 * Math.sin(2.4 * time + TAU * at.seed) - 0.12 * tension;
    halo(stage, at, 3 * at.size, 0.35 + 0.5 * tension);
    drawTentacles(stage, at, heading, tension);
    figure(stage, 'jellyfish', at)
      .turned(heading)
      .stretched(1 - stroke, 1 + stroke)
      .tint(0xffffff, 1.05 + 0.5 * tension);
    emit(stage, 'ion', at, 90).scatter(at.size);
    for (let i = 0; i < 4 * rising; i++) {
      const seed = noise(Math.floor(12 * time), i + at.seed);
      at.vx = Math.cos(TAU * seed) * 2.2 * at.size;
      at.vy = Math.sin(TAU * seed) * 2.2 * at.size;
      lightning(stage, at, seed, 4, at.color, 1);
    }
  },
};

/** A bud, whose petals uncurl as the ship comes near. */
export const BLOSSOM: Look<WorldSites['blossoms'][number]> = {
  color: SITES.garden.color,
  overhang: 60,
  draw(stage, at, { charge }) {
    const { time } = stage.frame;
    const scale = at.size / BLOSSOM_ART_RADIUS;
    const open = easeOutCubic(charge) + 0.05 * Math.sin(1.6 * time + TAU * at.seed);
    const turn = TAU * at.seed + 0.08 * time;
    halo(stage, at, 3 * at.size, 0.3 + 0.6 * charge);
    figure(stage, 'calyx', at, 1.15 * scale).turned(turn);
    for (let i = 0; i < PETALS; i++) {
      const angle = turn + (TAU * i) / PETALS;
      satellite(
        stage,
        'petal',
        at,
        scale * lerp(13, 25, open),
        angle,
        scale * lerp(0.85, 1.2, open),
      ).turned(angle + 1.1 * (1 - open));
    }
    light(stage, 'flare', at, at.size * (1.8 + 4 * charge)).tint(at.color, 1.3);
    emit(stage, 'ion', at, 70 + 2000 * charge)
      .scatter(at.size)
      .speed(40 + 120 * charge);
  },
};
