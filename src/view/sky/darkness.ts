import { game } from '../../engine/index.ts';
import { lamps } from '../../game/missions/lamps.ts';
import type { Easel } from '../easel.ts';

/** Glints a second on the high tier, for each square unit of the beam. */
const GLINTS = 0.035;
/** The glints are strewn along this many rays in each picture. */
const RAYS = 8;

/** The dark mission's night, the hull's lamps that cut it, and the dust that glitters in them. */
export function drawDarkness(easel: Easel): void {
  const { darkness } = game.vision;
  if (darkness === 0) return;
  const { frame, pose, dt } = easel;
  const lamp = lamps();
  frame.veils.add(pose.x, pose.y, pose.angle, lamp, darkness);

  const spread = lamp.halfAngle || Math.PI;
  const count = (GLINTS * spread * lamp.reach ** 2 * darkness * dt) / RAYS;
  for (let i = 0; i < RAYS; i++) {
    const angle = pose.angle + spread * (2 * Math.random() - 1);
    const x = Math.cos(angle) * lamp.reach;
    const y = Math.sin(angle) * lamp.reach;
    frame
      .burst('glint', pose.x + x, pose.y + y, easel.particles(count))
      .color(0xcfe6ff)
      .scatter(20)
      .trail(-0.8 * x, -0.8 * y, 0);
  }
}
