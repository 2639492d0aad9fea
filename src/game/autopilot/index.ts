import { type InputSource, setSteering } from '../../engine/index.ts';
import { courseFor } from './approach.ts';
import { type BuildId, BUILDS } from './builds.ts';
import { chooseErrand } from './errands.ts';
import { flyBlindly, flyWarily } from './helm.ts';
import { considerLoop } from './loops.ts';
import { type Order, react } from './memory.ts';
import { anticipate } from './paths.ts';
import { decide } from './picks.ts';

/** The ace dodges, rams and loops. The blind pilot goes for goals and prizes, and avoids only rocks. */
export const PILOTS = ['ace', 'blind'] as const;

/** Who flies, and how they pick their cards. */
export interface PilotOptions {
  pilot?: (typeof PILOTS)[number];
  build?: BuildId;
  randomPicks?: boolean;
}

/** A pilot plays with a player's inputs only, 200 ms late. It never draws from the run's generator. */
export function createPilot(options: PilotOptions = {}): Required<InputSource> {
  const build = BUILDS[options.build ?? 'any'];
  const isAce = options.pilot !== 'blind';
  function choose(order: Order): void {
    anticipate();
    const errand = chooseErrand();
    const course = courseFor(errand);
    if (isAce) considerLoop(course, errand, build.appetite);
    Object.assign(order, (isAce ? flyWarily : flyBlindly)(course, build.bloodlust));
  }
  return {
    sample(input) {
      const { x, y, boost } = react(choose);
      setSteering(input, x, y);
      input.boost = boost;
    },
    decide: () => decide(options.randomPicks ? undefined : build),
  };
}

/** The ace, which flies wherever no other pilot is asked for. */
export const AUTOPILOT = createPilot();
