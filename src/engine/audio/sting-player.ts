import { seededRandom } from '../core/math/index.ts';
import type { JuiceEvent } from '../vfx/juice-table.ts';
import { createMixer } from './mixer.ts';
import type { Sting } from './sting.ts';
import { STINGS } from './stings.ts';
import { Synth } from './synth.ts';
import { VoiceBudget } from './voice-budget.ts';

/** Sounds an event's sting at the context's time `at`, if the voice budget lets it. */
export type StingPlayer = (event: JuiceEvent | Sting, at: number) => void;

const VOICES = 14;

/** The whole chain from an event to the context's destination. It never draws from the run. */
export function createStingPlayer(context: BaseAudioContext): StingPlayer {
  const synth = new Synth(context, createMixer(context), seededRandom('stings'));
  const budget = new VoiceBudget(VOICES, (sting, at) => synth.play(sting, at));
  return (event, at) => {
    if (typeof event === 'object') budget.request(event, at);
    else if (Object.hasOwn(STINGS, event)) budget.request(STINGS[event], at);
  };
}
