import { ACCESSIBILITY, type DamageNumber, easeOutCubic, game, world } from '../engine/index.ts';
import { idsOf } from '../game/catalog/table.ts';
import { DAMAGE_NUMBER } from '../game/combat/damage-numbers.ts';
import { DIGIT_SPRITES } from './art/digits.ts';
import type { Easel } from './easel.ts';

const DIGITS = idsOf(DIGIT_SPRITES);
/** World units from one digit to the next, at a scale of 1. */
const ADVANCE = 9.2;
const POP_SECONDS = 0.14;
const PLAIN = { color: 0xdce6ff, gain: 0.85, scale: 0.85 };
const CRITICAL = { color: 0xffd24a, gain: 1.15, scale: 1.2 };

function drawNumber(easel: Easel, number: DamageNumber): void {
  const { frame, sprites } = easel;
  const t = number.age / DAMAGE_NUMBER.life;
  const x = easel.x(number.x);
  const y = easel.y(number.y) - 22 - 24 * easeOutCubic(t);
  if (!easel.sees(x, y, 60)) return;
  const style = number.isCritical ? CRITICAL : PLAIN;
  let rest = Math.max(1, Math.ceil(number.value));
  const digits = 1 + Math.floor(Math.log10(rest));
  const pop = Math.max(0, 1 - number.sinceHit / POP_SECONDS);
  // It shrinks away: faded, it would lie on a crowd like dirt.
  const scale = style.scale * (0.85 + 0.09 * digits) * (1 + 0.4 * pop) * Math.min(1, 6 * (1 - t));
  const left = x - ((digits - 1) * ADVANCE * scale) / 2;
  if (number.isCritical)
    frame.world
      .image(sprites.badgeVolatile, left - 1.3 * ADVANCE * scale, y, 0.7 * scale)
      .tint(style.color, style.gain);
  for (let i = digits - 1; i >= 0; i--, rest = Math.floor(rest / 10))
    frame.world
      .image(sprites[DIGITS[rest % 10]!], left + i * ADVANCE * scale, y, scale)
      .tint(style.color, style.gain);
}

/** The damage just done, beneath the ship and the threats. A critical is gold, larger and starred. */
export function drawDamageNumbers(easel: Easel): void {
  if (!ACCESSIBILITY.damageNumbers || game.phase === 'won') return;
  for (const number of world.damageNumbers) drawNumber(easel, number);
}
