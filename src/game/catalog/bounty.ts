import type { Point } from '../../engine/index.ts';
import type { Goal, Objective } from './mission.ts';
import type { Ordered } from './table.ts';

/** One type of bounty: a short task against the clock, after a mission. `State` is what it keeps track of. */
export interface BountyRules<State extends object = object> extends Ordered {
  name: string;
  /** What it asks, for the codex. */
  description: string;
  seconds: number;
  /** Lays it out in a clearing. `tier` is 1, 2 or 3, and a higher one is harder. */
  plan(clearing: Point, tier: number): State;
  /** Returns whether it has been won. */
  step(bounty: State): boolean;
  goal(bounty: State): Goal;
  objective(bounty: State): Omit<Objective, 'risk'>;
}
