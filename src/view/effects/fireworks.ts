import { game } from '../../engine/index.ts';
import { makeSpot } from '../brush.ts';
import type { Easel } from '../easel.ts';

/** Seconds from one firework to the next. */
const GAP = 0.55;
const COLORS = [0xffd070, 0x6fd0ff, 0xb9a0ff, 0x70ffd8];

const at = makeSpot();

/** Bursts all over the view, for as long as a won run is on show. They are sparks alone, with no flash. */
export function launchFireworks(easel: Easel): void {
  const { time, view } = easel.frame;
  const turn = Math.floor(time / GAP);
  if (game.phase !== 'won' || turn === Math.floor((time - easel.dt) / GAP)) return;
  at.x = (turn % 2 === 0 ? 1 : -1) * (0.2 + 0.22 * Math.random()) * view.width;
  at.y = (Math.random() - 0.5) * 0.7 * view.height;
  at.color = COLORS[turn % COLORS.length]!;
  easel.plays.fire('firework', at);
}
