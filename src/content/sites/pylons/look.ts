import { TAU, world, type WorldSites } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { emitAlong, halo, light, lightning, line, makeSpot, noise } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import { DISCHARGE } from '../../../view/places/bursts.ts';
import { figure, type Look, meter, type SiteLook } from '../../../view/places/look.ts';
import { drawNearby } from '../../../view/places/nearby.ts';
import { PYLON, pylons } from './rules.ts';

export { sprites } from './art.ts';

const span = makeSpot();

type Pylon = WorldSites['connNodes'][number];

/** Lightning takes a new path this many times a second. */
const CRACKLE = 14;

/** A pylon. A live one crackles, inside a gauge of the time that it has left. */
const PYLON_LOOK: Look<Pylon> = {
  color: pylons.color,
  overhang: 70,
  draw(easel, at, { timer }) {
    const { time } = easel.frame;
    halo(easel, at, 4 * at.size, timer > 0 ? 0.8 : 0.3);
    meter(easel, at, 1.7 * at.size, timer / PYLON.seconds, 3);
    figure(easel, 'pylon', at).turned(TAU * at.seed);
    light(easel, 'flare', at, timer > 0 ? 110 : 40 + 10 * Math.sin(3 * time)).tint(at.color, 1.5);
    for (let i = 0; timer > 0 && i < 3; i++) {
      const seed = noise(Math.floor(time * CRACKLE), i + at.seed);
      at.vx = Math.cos(TAU * seed) * 2 * at.size;
      at.vy = Math.sin(TAU * seed) * 2 * at.size;
      lightning(easel, at, seed, 4, at.color, 1);
    }
  },
};

function drawLink(easel: Easel, a: Pylon, b: Pylon): void {
  span.x = easel.x(a.x);
  span.y = easel.y(a.y);
  span.vx = b.x - a.x;
  span.vy = b.y - a.y;
  span.color = pylons.color;
  if (!easel.sees(span.x, span.y, Math.abs(span.vx) + Math.abs(span.vy))) return;
  const isLive = a.timer > 0 && b.timer > 0;
  line(easel, span.x, span.y, span.vx, span.vy, isLive ? 3 * PYLON.halfWidth : 4).tint(
    span.color,
    isLive ? 0.1 : 0.16,
  );
  if (!isLive) return;
  const beat = Math.floor(easel.frame.time * CRACKLE) + a.slot * b.slot;
  lightning(easel, span, noise(beat), 11, span.color, 1.1);
  lightning(easel, span, noise(beat, 1), 5, 0x8090ff, 0.9);
  emitAlong(easel, 'crackle', span, 500 * easel.dt).speed(160);
}

/** The lightning between live pylons, and a faint line where there could be some. */
function drawLinks(easel: Easel): void {
  const all = world.connNodes;
  for (let i = 0; i < all.length; i++)
    for (let j = i + 1; all[j]?.group === all[i]!.group; j++) drawLink(easel, all[i]!, all[j]!);
}

export const look: SiteLook = {
  layer: 'above',
  draw(easel) {
    drawLinks(easel);
    drawNearby(easel, world.connNodes, PYLON_LOOK);
  },
  effects: { pylons: { shockWave: DISCHARGE } },
};

export const icon: Drawing = {
  body: 'M9 14l5 26H4zM39 14l5 26H34z',
  line: 'M9 12l9-5 4 10 7-9 10 4',
};
