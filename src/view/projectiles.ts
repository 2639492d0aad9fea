import { type PlayerBullet, world } from '../engine/core/state/index.ts';
import { type ArmId, ARSENAL } from '../game/content/fusions.ts';
import type { Stage } from './stage.ts';

/** Draws a projectile at a point, heading along the unit vector (alongX, alongY). */
type Painter = (
  stage: Stage,
  bullet: PlayerBullet,
  x: number,
  y: number,
  alongX: number,
  alongY: number,
) => void;

const drawBolt: Painter = ({ frame }, bullet, x, y, alongX, alongY) => {
  const { color } = ARSENAL[bullet.weapon as ArmId];
  frame.world
    .bolt(x - alongX * 22, y - alongY * 22, 62, 15)
    .facing(alongX, alongY)
    .tint(color, 1.7);
};

const drawMissile: Painter = (stage, bullet, x, y, alongX, alongY) => {
  const { frame, dt } = stage;
  const { color } = ARSENAL[bullet.weapon as ArmId];
  const tailX = x - alongX * 10;
  const tailY = y - alongY * 10;
  frame.world
    .bolt(tailX - alongX * 12, tailY - alongY * 12, 36, 13)
    .facing(alongX, alongY)
    .tint(color, 1.8);
  frame.world.image(stage.sprites.missile, x, y).facing(alongX, alongY);
  frame
    .burst('ember', tailX, tailY, stage.particles(2600 * dt))
    .color(color)
    .speed(16)
    .life(0.55)
    .trail(-bullet.vx * dt, -bullet.vy * dt, dt);
};

/** The player's bolts and missiles. */
export function drawProjectiles(stage: Stage): void {
  for (const bullet of world.playerBullets) {
    const x = stage.drawnX(bullet);
    const y = stage.drawnY(bullet);
    if (!stage.sees(x, y, 60)) continue;
    const speed = Math.hypot(bullet.vx, bullet.vy) || 1;
    const paint = bullet.weapon === 'seeker' ? drawMissile : drawBolt;
    paint(stage, bullet, x, y, bullet.vx / speed, bullet.vy / speed);
  }
}
