import { CFG, easeOutCubic, ship, TAU } from '../../engine/index.ts';
import { SHIELD_COLOR } from '../../game/combat/harm-ship.ts';
import { gauge, noise } from '../brush.ts';
import type { Easel } from '../easel.ts';

const RADIUS = 44;
const HURT_COLOR = 0xff9a5c;
const FRAGMENTS = 7;

/** A hit's ripple runs both ways round the bubble from where it landed. */
function drawRipple({ frame, pose }: Easel, angle: number, left: number): void {
  for (let side = -1; side <= 1; side += 2)
    frame.world
      .ring(pose.x, pose.y, RADIUS, 3.5, 0.16, 12)
      .turned(angle + side * 2.4 * easeOutCubic(1 - left))
      .tint(SHIELD_COLOR, 1.3 * left);
}

function drawFragments({ frame, pose }: Easel, left: number): void {
  for (let i = 0; i < FRAGMENTS; i++)
    frame.world
      .ring(pose.x, pose.y, RADIUS + (10 + 30 * noise(i)) * (1 - left), 3, 0.1 * left + 0.02)
      .turned((TAU * i) / FRAGMENTS + (noise(i, 1) - 0.5) * (1 - left))
      .tint(SHIELD_COLOR, 2 * left);
}

/** The shield as it is hit, breaks, waits and comes back, and the side on which the last hit landed. */
export function drawShield(easel: Easel): void {
  const { world } = easel.frame;
  const { x, y } = easel.pose;
  const hit = ship.shieldHitTimer / CFG.hitFlash;
  const hurt = ship.damageFlashTimer / CFG.hitFlash;
  const fill = ship.shieldFillTimer / CFG.shieldFlare;
  const isLow = ship.shield < ship.shieldMax;

  if (ship.shield > 0 && (hit > 0 || (isLow && ship.shieldRegenTimer === 0)))
    world.ring(x, y, RADIUS, 1.4, 1, 16).tint(SHIELD_COLOR, 0.3 + 0.3 * hit);
  else if (isLow) gauge(easel, x, y, RADIUS, 1.6, ship.shieldRegenProgress).tint(SHIELD_COLOR, 0.3);
  if (fill > 0)
    world
      .ring(x, y, RADIUS + 34 * fill * fill, 2.5, 1, 26)
      .tint(SHIELD_COLOR, 1.4 * Math.sin(Math.PI * fill));
  for (const { angle, timer } of ship.shieldHits) drawRipple(easel, angle, timer / CFG.shieldFlare);
  if (ship.shieldBrokenTimer > 0) drawFragments(easel, ship.shieldBrokenTimer / CFG.shieldFlare);
  if (hit > 0 || hurt > 0)
    world
      .ring(x, y, RADIUS, 4, 0.3, 18)
      .turned(ship.hitAngle)
      .tint(hurt > hit ? HURT_COLOR : SHIELD_COLOR, 2.2 * Math.max(hit, hurt));
}
