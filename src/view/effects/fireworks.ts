import { game } from '../../engine/index.ts';
import { makeSpot } from '../brush.ts';
import type { Stage } from '../stage.ts';

/** Seconds from one firework to the next. */
const GAP = 0.55;
const COLORS = [0xffd070, 0x6fd0ff, 0xb9a0ff, 0x70ffd8];

const at = makeSpot();

/** Bursts all over the view, for as long as a won run is on show. They are sparks alone, with no flash. */
export function launchFireworks(stage: Stage): void {
  const { time, view } = stage.frame;
  const turn = Math.floor(time / GAP);
  if (game.phase !== 'won' || turn === Math.floor((time - stage.dt) / GAP)) return;
  at.x = (turn % 2 === 0 ? 1 : -1) * (0.2 + 0.22 * Math.random()) * view.width;
  at.y = (Math.random() - 0.5) * 0.7 * view.height;
  at.color = COLORS[turn % COLORS.length]!;
  stage.plays.fire('firework', at);
}
