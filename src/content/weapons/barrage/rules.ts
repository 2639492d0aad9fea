import { along, drift, ship, SIM_DT, TAU } from '../../../engine/index.ts';
import { weaponVoice } from '../../../game/catalog/voice.ts';
import type { FusionDef } from '../../../game/catalog/weapon.ts';
import { percent } from '../../../game/catalog/wording.ts';
import { ahead, FUSION_RANGE } from '../../../game/weapons/aim.ts';
import { burn, explode, lobAt } from '../../../game/weapons/kit.ts';
import { hasGrown } from '../../../game/weapons/rack.ts';

/** Pairs of bombs, `width` to each side, in rows that land `stagger` seconds apart. */
const CARPET = { first: 40, spacing: 90, width: 80, flight: 0.3, stagger: 0.07 };
const GROWN = { burn: 0.15, inBoost: 6 };

export const barrage: FusionDef = {
  order: 24,
  name: 'Barrage',
  description: 'A carpet of bombs that rolls out ahead of the ship.',
  tags: ['explosive', 'explosive'],
  growth: [
    `The bombs set enemies alight, for ${percent(GROWN.burn)} a second.`,
    `Boosting adds ${GROWN.inBoost} bombs to the far end.`,
  ],
  color: 0xffb060,
  stats: { damage: [125, 150, 180], interval: 1.1, count: 12, area: 115 },
  labels: { count: 'Bombs' },
  warmUp: 0.4,
  recoil: { sx: 1.3, sy: 0.95, dur: 0.34 },
  shipPulseStrength: 1,
  sound: weaponVoice(0.3, {
    wave: 'triangle',
    hz: 98,
    semitones: [0, 0, -2, -2, -5],
    step: 0.08,
    gain: 0.24,
    seconds: 0.1,
  }),

  range: FUSION_RANGE,
  fire(volley) {
    const bombs = volley.count + (ship.boosting && hasGrown(volley, 3) ? GROWN.inBoost : 0);
    for (let i = 0; i < bombs; i++) {
      const row = Math.floor(i / 2);
      const centre = along(ship, ahead(), CARPET.first + CARPET.spacing * row);
      lobAt(
        volley,
        ship,
        along(centre, ahead() + TAU / 4, i % 2 === 0 ? CARPET.width : -CARPET.width),
        CARPET.flight + CARPET.stagger * row,
      );
    }
  },
  fly(bomb) {
    drift(bomb, SIM_DT);
    if (bomb.life > 0) return true;
    const victims = explode(bomb);
    if (hasGrown(bomb, 2)) for (const enemy of victims) burn(bomb, enemy, GROWN.burn);
    return false;
  },
};
