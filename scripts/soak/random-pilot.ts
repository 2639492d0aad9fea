import type { Rng } from '../../src/engine/core/math/index.ts';
import { game } from '../../src/engine/core/state/index.ts';
import { type InputSource, setSteering } from '../../src/engine/input/source.ts';
import { sendCommand } from '../../src/engine/run/commands.ts';
import { AUTOPILOT } from '../../src/game/autopilot/index.ts';
import { BANISH, PICK_CARD, REROLL } from '../../src/game/cards/choice.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';

/** The most steps for which it keeps to one whim. */
const LONGEST_WHIM = 240;
/** The share of its whims that are to follow the autopilot, which takes it to the sector's goals. */
const SENSE = 0.4;

/** Each choice, in any phase: the rules must ignore one that does not apply. */
const COMMANDS = [PICK_CARD, PICK_CARD, REROLL, BANISH, PICK_MISSION, ANSWER_REVIVE];

/** Flies by whim, and answers each offer with any command and any value until one is taken. */
export function createRandomPilot(random: Rng): Required<InputSource> {
  const below = (limit: number): number => Math.floor(random() * limit);
  let whim = { until: -1, isSensible: false, x: 0, y: 0, boost: false };
  return {
    sample(input) {
      if (game._simFrame > whim.until) {
        whim = {
          until: game._simFrame + below(LONGEST_WHIM),
          isSensible: random() < SENSE,
          x: 3 * random() - 1.5,
          y: 3 * random() - 1.5,
          boost: random() < 0.5,
        };
      }
      if (whim.isSensible) return AUTOPILOT.sample(input);
      setSteering(input, whim.x, whim.y);
      input.boost = whim.boost;
    },
    decide: () => sendCommand(COMMANDS[below(COMMANDS.length)]!, below(6) - 1),
  };
}
