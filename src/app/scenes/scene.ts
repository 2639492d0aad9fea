import type { InputSource } from '../../engine/input/source.ts';
import type { Rules } from '../../engine/run/rules.ts';
import type { ParticleBudget } from '../../gpu/index.ts';
import type { Ui } from '../../ui/index.ts';
import type { View } from '../../view/index.ts';

/** What the page runs: the game itself, or a demonstration. */
export interface Program {
  /** With none, the engine flies the ship alone and needs no physics. */
  rules: Rules | null;
  source: InputSource;
  /** In place of the game's picture. */
  view?: View;
  /** In place of the tier's particle slots. */
  budget?: Partial<ParticleBudget>;
}

/** A demonstration that the URL can name. */
export interface Scene {
  /** The most that `count` may be. */
  maxCount: number;
  /** The ids that `show` can name. Without it, the scene goes through them in turn. */
  subjects?: readonly string[];
  open(given: {
    count: number | undefined;
    show: string | undefined;
    ui: Ui;
    controls: InputSource;
  }): Program;
}

/** The most motes that any device is asked for; a renderer clamps them further to its own limit. */
export const MAX_MOTES = 2 ** 24;
/** The most enemies in any scene but the horde. */
export const MAX_ENEMIES = 5000;

/** Room for `count` motes, or without a count for as many as the tier allows. */
export function moteBudget(count: number | undefined): Partial<ParticleBudget> {
  return count === undefined ? {} : { motes: count };
}
