import { type Point, TAU } from '../../../engine/index.ts';
import { isRamming } from '../../../game/combat/contact.ts';
import { GEM_COLOR } from '../../../game/loot/salvage.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { line, type Spot } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import type { BountyLook } from '../../../view/missions/look.ts';
import { beckon, guide } from '../../../view/missions/signs.ts';
import { drawOne, field, type Look, satellite } from '../../../view/places/look.ts';
import { PANE, type Sprint } from './rules.ts';

const CORNERS = 4;

function drawPane(easel: Easel, at: Spot, gain: number): void {
  const spin = 0.4 * easel.frame.time;
  const side = Math.SQRT2 * at.size;
  field(easel, 'mesh', at, at.size, 0.9 * gain).turned(spin);
  for (let i = 0; i < CORNERS; i++) {
    const corner = spin + (TAU * i) / CORNERS;
    const edge = corner + (3 * TAU) / 8;
    const x = at.x + Math.cos(corner) * at.size;
    const y = at.y + Math.sin(corner) * at.size;
    line(easel, x, y, Math.cos(edge) * side, Math.sin(edge) * side, 9).tint(at.color, 1.2 * gain);
    satellite(easel, 'post', at, at.size + 6, corner, 0.7).tint(0xffffff, Math.min(1, gain + 0.2));
  }
}

/** The next pane is brighter while the ship is fast enough to break it. */
const NEXT: Look<Point> = {
  color: GEM_COLOR,
  radius: PANE.radius,
  overhang: 70,
  draw(easel, at) {
    beckon(easel, at);
    drawPane(easel, at, isRamming() ? 1.4 : 0.85);
  },
};

const AFTER: Look<Point> = { ...NEXT, draw: (easel, at) => drawPane(easel, at, 0.3) };

/** The next pane, and faintly the way to the one after. */
export const look: BountyLook<Sprint> = {
  draw(easel, { panes: [next, after] }) {
    drawOne(easel, next!, NEXT);
    if (!after) return;
    guide(easel, after, next!);
    drawOne(easel, after, AFTER);
  },
};

export const icon: Drawing = {
  body: 'M36 24l-14 8 3-8-3-8z',
  line: 'M28 5l17 19-17 19M4 24h14M7 15h9M7 33h9',
};
