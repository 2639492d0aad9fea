import {
  ACCESSIBILITY,
  approach,
  CFG,
  game,
  getVisibleEnemyCount,
  lerp,
  ship,
  ShipRecoil,
  smoothstepRange,
  world,
} from '../../engine/index.ts';
import { hueColor, mixColor } from '../color.ts';
import type { Easel } from '../easel.ts';
import { drawShield } from './shield.ts';
import { isChromed, shownHull } from './shown-hull.ts';
import { drawSigns } from './signs.ts';

const HOT_HULL = 0xff9a5c;
/** Seconds for the chrome to come or go. */
const SHEEN_FADE = 0.25;
/** Pulses a second as Star Power runs out: under the three that count as flashing. */
const WARNING_RATE = 2;

/** World units by which the hull trembles at most: near a stall, and after a sudden stop. */
const TREMBLE = { heat: 1.4, stop: 2.6 };

/** Above the bloom, the hull lies in a pool of shade that no glare can fill. A cover over 1 flattens its floor. */
const POOL = { radius: 66, cover: 4 };
/** In fire, which is far brighter than any crowd, the pool is wider, with a softer edge. */
const POOL_IN_FIRE = { radius: 135, cover: 2 };

/** In that shade it is floodlit: brighter by `gain`, and paler by `lift`, so that a dark hull stands out too. */
const FLOODLIGHT = { gain: 0.28, lift: 0.1 };

/** A fainter shade than this cannot be seen, and is not worth its pixels. */
const FAINTEST = 0.15;

/** The shade beneath the hull is full with this many enemies and projectiles about. */
const BUSY = 120;

/** The hull and what clings to it: its shield, its signs, the glow of heat, and Star Power's chrome. */
export class Hull {
  #sheen = 0;
  #shade = 0;

  /** In a busy fight, darkens what lies beneath the ship, so that the hull stands out from it. */
  shade({ frame, pose, dt }: Easel): void {
    const clutter = (getVisibleEnemyCount() + 8 * world.playerBullets.length) / BUSY;
    this.#shade = approach(this.#shade, Math.min(1, clutter), dt);
    if (this.#shade > FAINTEST) frame.world.glow(pose.x, pose.y, 130).tint(0).cover(this.#shade);
  }

  draw(easel: Easel): void {
    const { frame, pose } = easel;
    const isStar = isChromed();
    // The rules' timers stand still once the run is won.
    const isLive = game.phase !== 'won';
    this.#sheen = easel.isFresh
      ? Number(isStar)
      : approach(this.#sheen, Number(isStar), easel.dt / SHEEN_FADE);
    const isEnding = isStar && isLive && ship.exclusiveStateTimer < CFG.starPower.warningSeconds;
    const sheen =
      this.#sheen *
      (isEnding ? 0.6 + 0.4 * Math.cos(2 * Math.PI * WARNING_RATE * ship.exclusiveStateTimer) : 1);
    const heat = smoothstepRange(0.45, 1, ship.heat / CFG.heat.max);
    const motion = Number(isLive && !ACCESSIBILITY.reducedMotion);
    const sideways = motion * TREMBLE.heat * ship.heatShake * Math.sin(frame.time * 71);
    const lengthways = motion * TREMBLE.stop * ship.stopShake * Math.sin(frame.time * 58);
    const warp = (ship.spawnIntroTimer / CFG.spawnIntro) ** 3;
    const stretch = (1 + 0.7 * warp) * (1 - ship.stopSpring);

    // The aura is among the world's sprites: it feeds the bloom, and hides the clutter round the hull.
    const aura = mixColor(mixColor(0x4aa8ff, HOT_HULL, heat), hueColor(frame.time * 0.75), sheen);
    frame.world
      .glow(pose.x, pose.y, 78 + 24 * sheen)
      .tint(aura, 0.4 + 0.15 * sheen)
      .cover(this.#shade);
    frame.markings
      .glow(pose.x, pose.y, lerp(POOL.radius, POOL_IN_FIRE.radius, easel.blaze))
      .tint(0)
      .cover(
        lerp(POOL.cover * Math.max(this.#shade, 0.3 * sheen), POOL_IN_FIRE.cover, easel.blaze),
      );
    if (isLive) drawShield(easel);
    if (isLive) drawSigns(easel);
    frame.chrome
      .image(
        easel.sprites[shownHull()],
        pose.x - Math.sin(pose.angle) * sideways + Math.cos(pose.angle) * lengthways,
        pose.y + Math.cos(pose.angle) * sideways + Math.sin(pose.angle) * lengthways,
        1 + 0.12 * this.#sheen,
      )
      .turned(pose.angle)
      .stretched(ShipRecoil.sy * stretch, ShipRecoil.sx / Math.sqrt(stretch))
      .tint(
        mixColor(0xffffff, HOT_HULL, 0.4 * heat),
        (ship.stalled ? 0.85 : 1.2) + FLOODLIGHT.gain * this.#shade,
      )
      .flash(
        Math.max(
          FLOODLIGHT.lift * this.#shade,
          0.5 * warp,
          (0.7 * ship.damageFlashTimer) / CFG.hitFlash,
        ),
      )
      .sheen(sheen);
  }
}
