import { CFG } from '../../engine/core/config/index.ts';
import { approach, smoothstepRange } from '../../engine/core/math/index.ts';
import { ship } from '../../engine/core/state/index.ts';
import { ACCESSIBILITY } from '../../engine/platform/accessibility.ts';
import { hasExclusiveState } from '../../engine/player/states.ts';
import { ShipRecoil } from '../../engine/vfx/ship-recoil.ts';
import { ramStrength } from '../../game/combat/contact.ts';
import { SHIELD_COLOR } from '../../game/combat/harm-ship.ts';
import { FIRST_HULL, type HULLS } from '../../game/content/hulls.ts';
import { hueColor, mixColor } from '../color.ts';
import type { Stage } from '../stage.ts';

const SHIELD_RADIUS = 42;
const RAM_COLORS = [0x9fdcff, 0xffe2a8, 0xffb060];
const HOT_HULL = 0xff9a5c;
/** Seconds for the chrome to come or go. */
const SHEEN_FADE = 0.25;
/** Pulses a second as Star Power runs out: under the three that count as flashing. */
const WARNING_RATE = 2;

/** The hull that the ship has, or that the title shows. */
export function hullId(): keyof typeof HULLS {
  return (ship.hullId || FIRST_HULL) as keyof typeof HULLS;
}

function drawShield({ frame, pose }: Stage): void {
  const hit = ship.shieldHitTimer / CFG.hitFlash;
  const isRefilling = ship.shieldRegenTimer === 0 && ship.shield < ship.shieldMax;
  if (ship.shield > 0 && (hit > 0 || isRefilling)) {
    frame.world.ring(pose.x, pose.y, SHIELD_RADIUS, 1.4, 1, 16).tint(SHIELD_COLOR, 0.3 + 0.4 * hit);
  }
  const hurt = ship.damageFlashTimer / CFG.hitFlash;
  if (hit === 0 && hurt === 0) return;
  frame.world
    .ring(pose.x, pose.y, SHIELD_RADIUS, 4, 0.3, 18)
    .turned(ship.hitAngle)
    .tint(hurt > hit ? HOT_HULL : SHIELD_COLOR, 2.2 * Math.max(hit, hurt));
}

/** A bow shock shows that the hull is fast enough to ram, and how hard. */
function drawBowShock({ frame, pose }: Stage): void {
  const color = RAM_COLORS[ramStrength(ship) - 1];
  if (color === undefined) return;
  const course = Math.atan2(pose.vy, pose.vx);
  const x = pose.x - Math.cos(course) * 14;
  const y = pose.y - Math.sin(course) * 14;
  frame.world.ring(x, y, 38, 3.5, 0.52, 16).stretched(1.55, 0.95).turned(course).tint(color, 1.3);
}

/** The hull and what clings to it: shield, bow shock, the glow of heat, and Star Power's chrome. */
export class Hull {
  #sheen = 0;

  draw(stage: Stage): void {
    const { frame, pose } = stage;
    const isStar = hasExclusiveState(ship, 'starpower');
    this.#sheen = stage.isFresh
      ? Number(isStar)
      : approach(this.#sheen, Number(isStar), stage.dt / SHEEN_FADE);
    const isEnding = isStar && ship.exclusiveStateTimer < CFG.starPower.warningSeconds;
    const sheen =
      this.#sheen *
      (isEnding ? 0.6 + 0.4 * Math.cos(2 * Math.PI * WARNING_RATE * ship.exclusiveStateTimer) : 1);
    const heat = smoothstepRange(0.45, 1, ship.heat / CFG.heat.max);
    const tremble = ACCESSIBILITY.reducedMotion ? 0 : 1.3 * heat * Math.sin(frame.time * 71);

    // The aura is among the world's sprites: it feeds the bloom, and hides the clutter round the hull.
    const aura = mixColor(mixColor(0x4aa8ff, HOT_HULL, heat), hueColor(frame.time * 0.75), sheen);
    frame.world
      .glow(pose.x, pose.y, 78 + 24 * sheen)
      .tint(aura, 0.6 + 0.2 * Math.max(heat, sheen))
      .cover(1);
    drawShield(stage);
    drawBowShock(stage);
    frame.chrome
      .image(
        stage.sprites[hullId()],
        pose.x - Math.sin(pose.angle) * tremble,
        pose.y + Math.cos(pose.angle) * tremble,
        1 + 0.12 * this.#sheen,
      )
      .turned(pose.angle)
      .stretched(ShipRecoil.sy, ShipRecoil.sx)
      .tint(mixColor(0xffffff, HOT_HULL, 0.4 * heat), ship.stalled ? 0.85 : 1.2)
      .flash((0.7 * ship.damageFlashTimer) / CFG.hitFlash)
      .sheen(sheen);
  }
}
