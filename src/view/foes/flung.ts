import { type FoeId, FOES } from '../../content/index.ts';
import { magnitude } from '../../engine/index.ts';
import { FLIGHT_SECONDS, flungVictims } from '../../game/combat/flung.ts';
import { findEnemy } from '../../game/horde/index.ts';
import { courseOf, emitBehind, makeSpot, tail } from '../brush.ts';
import type { Easel } from '../easel.ts';

const STREAK_COLOR = 0xffd9a0;
/** Radians a second. */
const TUMBLE = 22;

const at = makeSpot();

/** A ram's victims as they fly: each leads a hot streak, and a dead one tumbles as a charred husk. */
export function drawFlung(easel: Easel): void {
  for (const victim of flungVictims()) {
    const kind = victim.kind as FoeId;
    const left = victim.life / FLIGHT_SECONDS;
    easel.locate(victim, at);
    at.vx = victim.vx;
    at.vy = victim.vy;
    at.color = FOES[kind].color;
    const length = 2 * victim.radius + 0.14 * magnitude(at.vx, at.vy);
    tail(easel, at, courseOf(at), length, 1.7 * victim.radius).tint(STREAK_COLOR, 0.6 * left);
    emitBehind(easel, 'spark', at, 70 * left);
    if (findEnemy(victim.eid)) continue;
    const scale = (Math.min(1, 4 * left) * victim.radius) / FOES[kind].radius;
    easel.frame.world
      .image(easel.sprites[kind], at.x, at.y, scale)
      .turned(victim.eid + TUMBLE * victim.life)
      .tint(0xffa060, 0.5 + 0.9 * left);
  }
}
