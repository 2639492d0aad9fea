import { easeOutCubic, TAU } from '../../../engine/index.ts';
import type { Drawing } from '../../../view/art/drawing.ts';
import { emitAt, light, lightning } from '../../../view/brush.ts';
import { slide } from '../../../view/weapons/beams.ts';
import type { WeaponLook } from '../../../view/weapons/look.ts';

export { sprites } from './art.ts';

/** How far up the screen a bolt from the sky starts. */
const SKY = 300;

/** Bolts from the sky, each into the eye of its own whirling cloud. */
export const look: WeaponLook = {
  effects: {
    lightning: {
      emit: (easel, cue) => emitAt(easel, 'crackle', cue, 160, 4).speed(520),
      life: 0.7,
      draw(easel, cue, t) {
        const strike = Math.max(0, 1 - 2.2 * t);
        // A volley's clouds cover much of the view, so they must not all light up in one frame.
        const swell = Math.min(1, 6 * t);
        light(easel, 'storm', cue, cue.size * (1.9 + 0.7 * easeOutCubic(t)))
          .turned(cue.seed * TAU - 2.5 * t)
          .tint(0xffffff, 0.32 * swell * (1 - t));
        easel.frame.forces
          .add(cue.x, cue.y, 1.8 * cue.size)
          .hollow(0.4)
          .swirl(-2200 * (1 - t));
        if (strike === 0) return;
        light(easel, 'flare', cue, 1.2 * cue.size).tint(cue.color, 0.5 * swell * strike);
        cue.vx = (cue.seed - 0.2) * 130;
        cue.vy = -SKY;
        lightning(easel, cue, cue.seed, 11 * strike + 2, 0x8a90ff, 1.4 * Math.sqrt(swell) * strike);
        slide(cue, 0.4).vx -= 150;
        cue.vy *= 0.4;
        lightning(easel, cue, cue.seed + 1, 6, 0x8a90ff, swell * strike);
      },
    },
  },
};

export const icon: Drawing = {
  body: 'M12 24a7 7 0 0 1 0-14 11 11 0 0 1 21-1 7.5 7.5 0 0 1 3 15z',
  line: 'M26 24l-6 10h8l-6 12',
  faint: 'M13 29l-4 6h5l-3 6M38 29l-4 6h5l-3 6',
};
