import { game, type Point } from '../../engine/index.ts';
import { damageLine } from '../combat/harm-enemy.ts';
import { scaled } from '../combat/powers.ts';

/** A site's beam hurts once in this many steps. */
const PULSE_STEPS = 6;

/** One step of a beam that a site holds on a line, and that hurts the enemies there in pulses. */
export function burn(
  source: string,
  from: Point,
  to: Point,
  { halfWidth, damage }: { halfWidth: number; damage: number },
): void {
  if (game._simFrame % PULSE_STEPS !== 0) return;
  damageLine(from, to, halfWidth, { source, damage: scaled(damage), knockBack: 40 });
}
