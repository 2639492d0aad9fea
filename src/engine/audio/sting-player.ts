import { lerp } from '../core/math/index.ts';
import type { JuiceEvent } from '../vfx/juice-table.ts';
import type { Mixer } from './mixer.ts';
import { partsOf, type Sting } from './sting.ts';
import { STINGS } from './stings/index.ts';
import type { Synth } from './synth.ts';
import { VoiceBudget } from './voice-budget.ts';

/** Sounds an event's sting at the context's time `at`, if the voice budget lets it. */
export type StingPlayer = (event: JuiceEvent | Sting, at: number) => void;

const VOICES = 14;
/** How far the pitch strays either way, in cents, and how far the gain may drop. */
const VARIATION = { cents: 90, steadyCents: 10, leastGain: 0.82 };

/** Plays stings into the effects bus, each a little differently every time. */
export function createStingPlayer(synth: Synth, mixer: Mixer): StingPlayer {
  const dry = [mixer.effects];
  const echoing = [mixer.effects, mixer.echo];
  const budget = new VoiceBudget(VOICES, (sting, at) => {
    const spread = sting.isTune || sting.isSteady ? VARIATION.steadyCents : VARIATION.cents;
    const cents = lerp(-spread, spread, synth.rng());
    const gain = lerp(VARIATION.leastGain, 1, synth.rng());
    return synth.play(partsOf(sting), { at, cents, gain, hold: 0 }, sting.isTune ? echoing : dry);
  });
  return (event, at) => {
    if (typeof event === 'object') budget.request(event, at);
    else if (Object.hasOwn(STINGS, event)) budget.request(STINGS[event], at);
  };
}
