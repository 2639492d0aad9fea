import * as v from 'valibot';
import {
  DEFAULT_BINDINGS,
  DEFAULT_PAD_BINDINGS,
  isBindable,
  isPadBindable,
  KEY_ACTIONS,
  type KeyAction,
} from '../../engine/index.ts';

/** The slowest and the fastest that the game may be set to run. */
export const GAME_SPEEDS = { min: 0.5, max: 1.5 };

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

const volume = v.optional(between(0, 1), 1);

/** Bindings with as many slots as `defaults`, in which no key or button has two actions. */
function bindingsLike<Code>(
  defaults: Record<KeyAction, Code[]>,
  code: v.GenericSchema<Code>,
): v.GenericSchema<Record<KeyAction, Code[]>> {
  return v.pipe(
    v.object(v.entriesFromList(KEY_ACTIONS, v.array(code))),
    v.check((bindings) => {
      const codes = Object.values(bindings).flat();
      const isFull = KEY_ACTIONS.every((each) => bindings[each].length === defaults[each].length);
      return isFull && new Set(codes).size === codes.length;
    }),
  );
}

const BINDINGS = bindingsLike(DEFAULT_BINDINGS, v.pipe(v.string(), v.check(isBindable)));
const PAD_BINDINGS = bindingsLike(DEFAULT_PAD_BINDINGS, v.pipe(v.number(), v.check(isPadBindable)));

/** The player's choices, each with its default. Null leaves a choice to the device or the system. */
export const SETTINGS = v.object({
  renderer: v.nullish(v.picklist(['webgpu', 'webgl2']), null),
  quality: v.nullish(v.picklist(['low', 'medium', 'high']), null),
  lowPerf: v.nullish(v.boolean(), null),
  frameCap: v.nullish(v.picklist([30, 60, 120]), null),
  masterVolume: volume,
  musicVolume: volume,
  effectsVolume: volume,
  bindings: v.optional(BINDINGS, DEFAULT_BINDINGS),
  padBindings: v.optional(PAD_BINDINGS, DEFAULT_PAD_BINDINGS),
  effectIntensity: v.optional(between(0, 1), 1),
  reducedMotion: v.nullish(v.boolean(), null),
  skipRewardAnimations: v.optional(v.boolean(), false),
  damageNumbers: v.optional(v.boolean(), true),
  gameSpeed: v.optional(between(GAME_SPEEDS.min, GAME_SPEEDS.max), 1),
});

/** The player's choices. */
export type Settings = v.InferOutput<typeof SETTINGS>;
