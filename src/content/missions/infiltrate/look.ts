import { type Ring, TAU } from '../../../engine/index.ts';
import { stateOf } from '../../../game/missions/index.ts';
import { GOAL_COLOR } from '../../../game/missions/kit.ts';
import { circle, type Drawing } from '../../../view/art/drawing.ts';
import { halo, light, ripple } from '../../../view/brush.ts';
import type { Easel } from '../../../view/easel.ts';
import type { MissionLook } from '../../../view/missions/look.ts';
import { PULSES } from '../../../view/places/bursts.ts';
import {
  chargingRing,
  drawAll,
  drawOne,
  field,
  figure,
  type Look,
  posts,
  satellite,
  shade,
} from '../../../view/places/look.ts';
import { ALARM, type Infiltrate, infiltrate, type Sentry } from './rules.ts';

export { sprites } from './art.ts';

/** The points round a searchlight, which tell it from a ring that is safe to enter. */
const TEETH = 28;

const RELAY: Look<Ring> = {
  color: GOAL_COLOR,
  overhang: 70,
  draw(easel, at, { charge }) {
    const { world, time } = easel.frame;
    const bearing = 0.35 * time;
    chargingRing(easel, at, charge);
    posts(easel, 'post', at, 3, -0.1 * time);
    halo(easel, at, 120, 0.35 + 0.4 * charge);
    for (let i = 0; i < 3; i++) {
      const flight = (0.6 * time + i / 3) % 1;
      world
        .ring(at.x, at.y, 45 + (at.size - 45) * flight, 3, 0.2)
        .turned(bearing)
        .tint(at.color, 1.2 * (1 - flight));
    }
    figure(easel, 'relay', at, 1.15).turned(bearing);
  },
};

const SENTRY: Look<Sentry> = {
  color: ALARM.color,
  overhang: 40,
  draw(easel, at, { phase }) {
    const alarm = (stateOf(infiltrate)?.alarmTimer ?? 0) / ALARM.seconds;
    const gaze = 6 * phase;
    field(easel, 'sweep', at, 1.04 * at.size, 0.55 + 0.4 * alarm).turned(gaze);
    ripple(easel, at, at.size, 0.9 + 0.6 * alarm, 0.1);
    for (let i = 0; i < TEETH; i++)
      satellite(easel, 'bracket', at, at.size - 6, (TAU * i) / TEETH - 0.2 * gaze, 1.1).tint(
        at.color,
      );
    shade(easel, at, 90);
    figure(easel, 'sentry', at, 1.2).turned(gaze).tint(0xffffff, 1.15);
    light(easel, 'flare', at, 40 + 90 * alarm).tint(at.color, 1.2);
    if (alarm > 0) easel.frame.markings.image(easel.sprites.alert, at.x, at.y - 50).tint(at.color);
  },
};

/** The relay, and the sentries. Each searchlight is drawn to the very edge at which it sees. */
function drawInfiltrate(easel: Easel, { relay, sentries }: Infiltrate): void {
  drawOne(easel, relay, RELAY);
  drawAll(easel, sentries, SENTRY);
}

export const look: MissionLook<Infiltrate> = {
  draw: drawInfiltrate,
  marker: () => 'relay',
  effects: { sentry: { shockWave: PULSES } },
};

export const icon: Drawing = {
  body: circle(24, 24, 7),
  line: 'M3 24c11-17 31-17 42 0-11 17-31 17-42 0zM9 41L39 7',
};
