import { MAGNET_ICON_SECONDS, PICKUPS } from '../../content/index.ts';
import { HULL_LOOKS } from '../../content/looks.ts';
import { ACCESSIBILITY, CFG, game, ship, TAU } from '../../engine/index.ts';
import { ramStrength } from '../../game/combat/contact.ts';
import { light, tail } from '../brush.ts';
import type { Easel } from '../easel.ts';
import { shownHull } from './shown-hull.ts';

const RAM_COLORS = [0x9fdcff, 0xffe2a8, 0xffb060];
const WARP_COLOR = 0x6fc8ff;

/** A bow shock shows that the hull is fast enough to ram, and how hard. It lies above the hull's shade. */
function drawBowShock({ frame, pose }: Easel): void {
  const color = RAM_COLORS[ramStrength(ship) - 1];
  if (color === undefined) return;
  const course = Math.atan2(pose.vy, pose.vx);
  const x = pose.x - Math.cos(course) * 14;
  const y = pose.y - Math.sin(course) * 14;
  frame.markings
    .ring(x, y, 42, 2.4, 0.46, 9)
    .stretched(1.45, 1.05)
    .turned(course)
    .tint(color, 0.95);
}

/** The streak that the hull arrives on, and the hoops that it has come through. */
function drawWarpIn(easel: Easel, left: number): void {
  const { frame, pose } = easel;
  tail(easel, pose, pose.heading, 60 + 700 * left * left, 36).tint(WARP_COLOR, 1.2 * left);
  for (let i = 0; i < 4; i++) {
    const back = i * (30 + 50 * left);
    frame.world
      .ring(
        pose.x - Math.cos(pose.heading) * back,
        pose.y - Math.sin(pose.heading) * back,
        (100 - 50 * left) * (1 - 0.18 * i),
        3,
        1,
        16,
      )
      .stretched(0.4, 1)
      .turned(pose.heading)
      .tint(WARP_COLOR, 1.5 * left);
  }
  frame.forces
    .add(pose.x, pose.y, 260 - 140 * left)
    .hollow(0.5)
    .outward(1800 * left);
}

function drawMagnet({ frame, pose, sprites }: Easel, timer: number): void {
  const shown = Math.min(1, 5 * timer, 0.2 + 8 * (MAGNET_ICON_SECONDS - timer));
  const pull = (timer * 1.5) % 1;
  frame.world
    .ring(pose.x, pose.y, 44 + 150 * pull, 1.6, 1, 20)
    .tint(PICKUPS.magnet.color, 0.8 * (1 - pull) * shown);
  frame.world
    .image(sprites.magnetPickup, pose.x, pose.y - 66, shown)
    .turned(-TAU / 4)
    .tint(0xffffff, 1.3);
}

/** What shows round the hull for a moment: ram speed, its own rule, its arrival, a volley, a shock, a magnet. */
export function drawSigns(easel: Easel): void {
  const { frame, pose } = easel;
  drawBowShock(easel);
  HULL_LOOKS[shownHull()].draw?.(easel);
  if (ship.spawnIntroTimer > 0 && !ACCESSIBILITY.reducedMotion)
    drawWarpIn(easel, ship.spawnIntroTimer / CFG.spawnIntro);
  if (ship.weaponFireGlowTimer > 0) {
    const nose = {
      x: pose.x + Math.cos(pose.heading) * 28,
      y: pose.y + Math.sin(pose.heading) * 28,
    };
    light(easel, 'flare', nose, 52)
      .turned(pose.heading)
      .tint(0xcfeaff, ship.weaponFireGlowTimer / CFG.fireGlow);
  }
  if (ship.electricHitTimer > 0)
    light(easel, 'arcNode', pose, 116)
      .turned(2.4 * Math.floor(frame.time * 14))
      .tint(0x70ffe8, Math.min(0.7, 8 * ship.electricHitTimer));
  if (game.magnetIconTimer > 0) drawMagnet(easel, game.magnetIconTimer);
}
