import type { SignalContext, SignalName } from '../../engine/index.ts';

/** Something that a feat can ask for, in any amount. */
export interface MeasureDef {
  /** What to do, with no full stop. The amount comes formatted. */
  task: (amount: string) => string;
}

/** A measure that a run takes of itself. It keeps the most that it has come to. */
export interface GaugeDef extends MeasureDef {
  /** The signal at which it is read. Without one, it is read at the end of every step. */
  on?: SignalName;
  /** Its value now, or else what to add to its count. */
  reads?: (signal: SignalContext) => number;
  adds?: (signal: SignalContext) => number;
  /** The count starts over in any step in which this is so. */
  restarts?: () => boolean;
}

/** A goal that is met once in a career. */
export interface FeatDef<Measure extends string = string, Reward extends string = string> {
  name: string;
  measure: Measure;
  goal: number;
  /** For a count: whether one run must reach it, or all of them together. */
  over?: 'run' | 'career';
  /** The id of what it unlocks, or an amount of salvage. */
  reward: Reward | number;
}
