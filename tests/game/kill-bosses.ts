import { activeBosses } from '../../src/game/bosses/fight.ts';
import { step } from './harness.ts';

/** Ends every boss that is being fought, in the name of a source of damage, whatever guard it has. */
export function killBosses(source = 'test'): void {
  for (const boss of activeBosses()) Object.assign(boss, { hp: 0, lastHitBy: source });
  step();
}
