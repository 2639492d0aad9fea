import type { JuiceEvent, Point } from '../../engine/index.ts';
import type { HarmDef } from './enemy.ts';
import type { Ordered } from './table.ts';

/** A round place. One that moves has a velocity. */
export interface Circle extends Point {
  radius: number;
  vx?: number;
  vy?: number;
}

/** Where the ship should be, and what it should do there. */
export interface Goal extends Circle {
  task: 'touch' | 'stay' | 'search' | 'guard' | 'attack';
  /** What an attack needs, where guns will not do: to ram it, or to close a loop in the dust near it. */
  by?: 'ram' | 'loop';
  /** The direction in which a ram must be flying, in radians, where that matters. */
  heading?: number;
}

/** What the HUD says of a goal. */
export interface Objective {
  order: string;
  /** How far along it is, 0..1, and that in words, such as `2 / 4`. */
  progress: number;
  tally?: string;
  /** What is running out, if anything: how that ends it, in words, and the share that is left. */
  risk?: { label: string; left: number };
}

/** How a step of a mission ends it, if it does. */
type Outcome = 'won' | 'failed' | undefined;

/** One type of mission. `State` is what it keeps track of. Any that is still going when the sector's timer ends has failed. */
export interface MissionRules<State extends object = object> extends Ordered {
  name: string;
  /** What to do, and how it can fail, for the briefing. */
  brief: string;
  fails: string;
  /** What has happened when the `risk` of its objective has run out. */
  lost?: string;
  /** The sector's timer. */
  seconds: number;
  /** What in it can hurt the ship, by the id that it gives as the source. */
  hazards?: Record<string, HarmDef>;
  /** Fired when it is won; `event_done` if not given. */
  juice?: JuiceEvent;
  isDark?: boolean;
  plan(): State;
  step(mission: State): Outcome;
  /** Undoes what it has set going, however it ended. */
  end?(): void;
  goal(mission: State): Goal;
  objective(mission: State): Objective;
  /** For the autopilot: whether there is no time for anything else, and the circles to keep out of. */
  isRace?(mission: State): boolean;
  keepOut?(mission: State): readonly Circle[];
}
