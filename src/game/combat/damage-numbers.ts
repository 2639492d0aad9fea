import { magnitude, type Point, SIM_DT, world } from '../../engine/index.ts';

/** A number lasts `life` seconds, and for the first `gather` of them takes in the hits near it. */
export const DAMAGE_NUMBER = { life: 0.8, gather: 0.35, reach: 80, limit: 24 } as const;

/** Adds a hit to the number near it, or starts one. With too many showing, it is left out. */
export function showDamage(at: Point, damage: number, isCritical: boolean): void {
  const { x, y } = at;
  for (const number of world.damageNumbers) {
    const isNear = magnitude(number.x - x, number.y - y) <= DAMAGE_NUMBER.reach;
    if (!isNear || number.age > DAMAGE_NUMBER.gather) continue;
    number.value += damage;
    number.isCritical ||= isCritical;
    number.sinceHit = 0;
    return;
  }
  if (world.damageNumbers.length >= DAMAGE_NUMBER.limit) return;
  world.damageNumbers.push({ x, y, value: damage, isCritical, age: 0, sinceHit: 0 });
}

/** Ages the numbers, and drops those that have had their time. */
export function ageDamageNumbers(): void {
  const numbers = world.damageNumbers;
  for (const number of numbers) {
    number.age += SIM_DT;
    number.sinceHit += SIM_DT;
  }
  while (numbers[0] && numbers[0].age >= DAMAGE_NUMBER.life) numbers.shift();
}
