import {
  type ActiveModifier,
  applyExclusiveState,
  game,
  Juice,
  modifiedValue,
  type Modifier,
  Modifiers,
  ship,
  type ShipStat,
  Sig,
  SIM_DT,
} from '../../engine/index.ts';
import type { StatChange } from '../catalog/rows.ts';
import { keepWhere } from '../lists.ts';

/** The sources of changes that have no timer, but end with the sector or with its mission. */
export const BIOME_SOURCE = 'biome';
export const MISSION_SOURCE = 'mission';

/** The changes that the ship keeps for the rest of the run, oldest first. */
export function lastingModifiers(): Modifier[] {
  return Modifiers.dump(ship.eid).filter(
    ({ remaining, source }) =>
      remaining === Infinity && source !== BIOME_SOURCE && source !== MISSION_SOURCE,
  );
}

/** A stat as the build gives it, with no buff, biome or puddle; and with one more change, if given. */
export function lastingStat(stat: ShipStat, change?: StatChange): number {
  const more = change ? [{ ...change, stacks: 1 }] : [];
  return modifiedValue(stat, ship._base[stat] ?? ship[stat], [...lastingModifiers(), ...more]);
}

/** Changes a stat for the rest of the run, or for `duration` seconds, after which it is as before. */
export function modifyShip(source: string, change: StatChange, duration = 0): void {
  Modifiers.add({
    ...change,
    target: ship.eid,
    source,
    duration,
    stackType: duration > 0 ? 'refresh' : 'independent',
  });
  Modifiers.recalc(ship);
}

/** A timed change that the HUD shows under its label. Given again, it restarts and may stack. */
export function grantBuff(label: string, change: StatChange, duration: number): void {
  modifyShip(label, change, duration);
  const shown = game.activeModifiers.find((buff) => buff.label === label);
  if (shown) shown.timer = shown.duration = duration;
  else game.activeModifiers.push({ label, timer: duration, duration });
}

const stepBuff = (buff: ActiveModifier): boolean => (buff.timer -= SIM_DT) > 0;

/** Counts down the buffs on show. */
export function tickBuffs(): void {
  keepWhere(game.activeModifiers, stepBuff);
}

/** Starts or extends Star Power. */
export function grantStarPower(seconds: number): void {
  applyExclusiveState(ship, 'starpower', seconds);
  ship.invulnerable = true;
  Juice.fire('invuln');
  Sig.fire('star_power');
}

/** The ship's luck, where 1 is ordinary. */
export function luck(): number {
  return ship.luck * ship.luckMult;
}
