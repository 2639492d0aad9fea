// Fits an effect, which is written for the high tier, to the tier that will draw it.

import { lerp } from '../../engine/index.ts';
import {
  defineEffect,
  type Effect,
  type EffectEmitter,
  type ParticleBudget,
  sampleCurve,
} from '../../gpu/index.ts';
import { FULL_BUDGET, makeUp } from '../particle-kinds.ts';

/** An effect in parts, which are played apart. What has no palette left is white, for a play to colour. */
export interface Fitted {
  /** Its emitters that share a budget with bursts. */
  lights: Effect;
  /** Of the rest, those that keep their own colours, and those that take the play's. */
  wreckage: Effect | undefined;
  flames: Effect | undefined;
  /** About the area that those two cover at scale 1, times the seconds for which they do. */
  fill: number;
}

/** The least share of the high tier's trail that any tier gets. */
const LEAST_CUES = 0.06;
/** A small burst is thinned less than a large one: it keeps this much of its count's square root. */
const LEAST_BURST = 0.3;

function fitLight(emitter: EffectEmitter, budget: ParticleBudget): EffectEmitter {
  // Juice's counts say what happened, so they are the same on every tier.
  if (emitter.images || emitter.name === 'juice') return emitter;
  const richness = budget.effects / FULL_BUDGET.effects;
  const share = emitter.ring === 'cues' ? Math.max(LEAST_CUES, richness) : richness;
  const thin = (count: number): number =>
    Math.ceil(Math.max(count * share, LEAST_BURST * Math.sqrt(count)));
  return {
    ...emitter,
    ...makeUp({ radius: emitter.radius!, brightness: emitter.brightness! }, budget, 'effects'),
    rate: (emitter.rate ?? 0) * share,
    bursts: emitter.bursts?.map((burst) => ({ ...burst, count: thin(Number(burst.count)) })),
  };
}

const meanOf = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;

function fillOf({ bursts = [], radius = 0, size = 1, sizeRange = 1, life }: EffectEmitter): number {
  const count = bursts.reduce((sum, burst) => sum + Number(burst.count), 0);
  const side = 2 * radius * meanOf([sizeRange].flat());
  const area = meanOf(sampleCurve(size, 16, lerp).map((share) => (share * side) ** 2));
  return count * area * meanOf([life].flat());
}

/** One of `GAME_EFFECTS`, for a renderer with these slots. */
export function fitEffect(effect: Effect, budget: ParticleBudget): Fitted {
  const all = effect.emitters.map((emitter) =>
    emitter.palette?.length === 1 ? { ...emitter, palette: undefined } : emitter,
  );
  const clouds = all.filter(({ ring }) => !ring);
  const part = (emitters: EffectEmitter[]): Effect | undefined =>
    emitters.length > 0 ? defineEffect({ ...effect, emitters }) : undefined;
  return {
    lights: part(all.filter(({ ring }) => ring).map((emitter) => fitLight(emitter, budget)))!,
    wreckage: part(clouds.filter(({ palette }) => palette)),
    flames: part(clouds.filter(({ palette }) => !palette)),
    fill: clouds.reduce((sum, emitter) => sum + fillOf(emitter), 0),
  };
}
