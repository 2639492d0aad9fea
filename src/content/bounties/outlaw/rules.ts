import { angle, ship } from '../../../engine/index.ts';
import type { BountyRules } from '../../../game/catalog/bounty.ts';
import type { Goal } from '../../../game/catalog/mission.ts';
import { spawnBeyondView } from '../../../game/director/placement.ts';
import { findEnemy, pickAffixes, promote } from '../../../game/horde/index.ts';
import { goalAt } from '../../../game/missions/kit.ts';

/** The kind of each tier's outlaw. Each keeps further off than the last. */
const KINDS = ['spitter', 'lobber', 'augur'];
const ARMOUR = 0.97;

/** The outlaw's id, where it was last, and the share of its health that it had then. */
export interface Outlaw {
  eid: number;
  goal: Goal;
  health: number;
}

function track(outlaw: Outlaw): boolean {
  const enemy = findEnemy(outlaw.eid);
  if (!enemy) return true;
  outlaw.goal = goalAt(enemy, enemy.radius, 'attack');
  if (enemy.armour > 0) outlaw.goal.by = 'ram';
  outlaw.health = enemy.hp / enemy.hpMax;
  return false;
}

/** An armoured elite that shoots from afar. */
export const outlaw: BountyRules<Outlaw> = {
  order: 1,
  name: 'Outlaw',
  description: 'Run down an armoured elite that keeps its distance. Crack its armour first.',
  seconds: 30,
  plan(clearing, tier) {
    const enemy = spawnBeyondView(KINDS[tier - 1]!, angle(ship, clearing));
    promote(enemy, ...pickAffixes(Math.min(2, tier))).armour = ARMOUR;
    const state = { eid: enemy.eid, goal: goalAt(enemy, enemy.radius, 'attack'), health: 1 };
    track(state);
    return state;
  },
  step: track,
  goal: ({ goal }) => goal,
  objective: ({ goal, health }) => ({
    order: goal.by ? 'Ram the outlaw' : 'Finish the outlaw',
    progress: 1 - health,
  }),
};
