import { type Point, TAU } from '../../../engine/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { halo, lightning, line, makeSpot, noise, ripple } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { beckon } from '../../../view/missions/signs.ts';
import {
  drawOne,
  emit,
  field,
  figure,
  type Look,
  meter,
  posts,
} from '../../../view/places/look.ts';
import { type Extraction, EXTRACTION } from './rules.ts';

export { sprites } from './art.ts';

/** The core trails this far behind the ship that tows it. */
const TOW_LINE = 78;
const CRACK_COLOR = 0xffb050;

const towed = makeSpot();

const PAD: Look<Point> = {
  color: GOAL_COLOR,
  radius: EXTRACTION.padRadius,
  overhang: 70,
  draw(easel, at) {
    field(easel, 'dome', at, at.size, 0.35);
    ripple(easel, at, at.size, 0.8);
    posts(easel, 'post', at, 4, TAU / 8);
    beckon(easel, at);
    figure(easel, 'pad', at, 1.15);
  },
};

/** The core has a crack for each time that it has been dropped. */
function drawExtraction(
  easel: Easel,
  { core, pad, isCarried, drops, dropTimer }: Extraction,
): void {
  const { pose, frame } = easel;
  drawOne(easel, pad, PAD);
  const swing = pose.heading + 0.16 * Math.sin(2.2 * frame.time);
  const at = towed;
  at.x = isCarried ? pose.x - Math.cos(swing) * TOW_LINE : easel.x(core.x);
  at.y = isCarried ? pose.y - Math.sin(swing) * TOW_LINE : easel.y(core.y);
  at.size = EXTRACTION.coreRadius;
  at.color = GOAL_COLOR;
  if (!easel.sees(at.x, at.y, 5 * at.size)) return;
  halo(easel, at, 3.2 * at.size, 0.35);
  emit(easel, 'ion', at, 600).scatter(at.size).speed(70);
  if (isCarried) {
    at.vx = pose.x - at.x;
    at.vy = pose.y - at.y;
    line(easel, at.x, at.y, at.vx, at.vy, 16).tint(at.color, 0.35);
    lightning(easel, at, noise(Math.floor(12 * frame.time)), 4, at.color, 1);
  } else if (dropTimer > 0)
    meter(easel, at, at.size + 12, 1 - dropTimer / EXTRACTION.dropSeconds, 4);
  else {
    beckon(easel, at);
    field(easel, 'vortex', at, 3 * at.size, 0.4).turned(frame.time);
  }
  figure(easel, 'reactor', at, isCarried ? 0.85 : 1.15).turned(0.6 * frame.time);
  for (let i = 0; i < drops; i++) {
    at.vx = Math.cos(2.4 * i + 0.6 * frame.time) * at.size;
    at.vy = Math.sin(2.4 * i + 0.6 * frame.time) * at.size;
    lightning(easel, at, i, 6, CRACK_COLOR, 1.3);
  }
}

export const look: MissionLook<Extraction> = {
  draw: drawExtraction,
  marker: ({ isCarried }) => (isCarried ? 'pad' : 'reactor'),
};

export const icon: Drawing = {
  body: 'M24 14l9 5v10l-9 5-9-5V19z',
  line: 'M18 8l6-5 6 5M5 35l7 8h24l7-8',
  faint: 'M15 19l9 5 9-5M24 24v10',
};
