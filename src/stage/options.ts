import {
  type BackendName,
  type Frame,
  type ParticleBudget,
  type ParticleKind,
  type Tier,
  TIERS,
} from '../gpu/index.ts';
import type { StageSize } from './mount.ts';

/** What `configure` can change on a live stage. Null leaves a choice to the stage. */
export interface StageSettings {
  /** If it cannot start, the other one draws. */
  backend: BackendName | null;
  /** The governor never trims a chosen tier. */
  tier: Tier | null;
  /** Takes the lightest back end and tier, where those are null. By default, on a weak device. */
  lowPower: boolean | null;
  /** Drawn pixels per CSS pixel, in place of the display's and the tier's limit. It is never trimmed. */
  pixelRatio: number | null;
  /** The frames a second to keep near, and no lower. By default, 60 on a phone or a tablet. */
  frameCap: number | null;
  /** Draws only two pictures a second, for a program that is paused or covered. Its callbacks still run. */
  resting: boolean;
  /** Puts off a move to a higher tier, which takes a new renderer, until this is false. */
  busy: boolean;
  /** Runs no loop and no governor: `step` draws. */
  manual: boolean;
}

/** What a stage tells its owner. */
export interface StageEvents {
  /** The element's size or the drawn resolution has changed. It is first called before any frame. */
  onResize?: (size: StageSize) => void;
  /** The GPU was lost. No frame runs until the stage has made another renderer. */
  onLoss?: () => void;
  /** No renderer could be made in place of one that was running. By default it goes to `onError`. */
  onFailure?: (error: unknown) => void;
  /**
   * An exception in the pass named `source`, or a complaint from `'GPU'` or `'GPU lost'`. By default
   * it goes to the console and to the profiler's log.
   */
  onError?: (source: string, error: unknown) => void;
  /** Something was dropped at a limit. Each cause is logged once, and goes here in place of the console. */
  onWarning?: (message: string) => void;
}

/** How to make a stage. */
export interface StageOptions extends Partial<StageSettings>, StageEvents {
  /** Lets the page show through. */
  transparent?: boolean;
  /** Compiles every shader at the start, so that none holds up a later picture. */
  precompile?: boolean;
  /** Draws in HDR, with bloom and a tone map, on the tiers that have them. */
  bloom?: boolean;
  /** Particle slots in place of the tier's. */
  budget?: Partial<ParticleBudget>;
  /** Whether frames are timed, to choose the tier and to trim the picture. True unless given. */
  governed?: boolean;
  /** A key of `localStorage`, under which to keep what was measured for the next visit. */
  remember?: string;
  /** Whether F3 opens the profiler. True unless given. */
  hotkey?: boolean;
  /** The kinds for `frame.burst`, in place of the built-in ones. */
  kinds?: Readonly<Record<string, ParticleKind>>;
  /**
   * A frame that the program drives itself, with a clock and a camera of its own: it calls `begin`
   * and sets `view`, and the stage only draws it.
   */
  frame?: Frame;
}

export const DEFAULT_SETTINGS: Readonly<StageSettings> = {
  backend: null,
  tier: null,
  lowPower: null,
  pixelRatio: null,
  frameCap: null,
  resting: false,
  busy: false,
  manual: false,
};

type Rule = [expected: string, holds: (value: unknown) => boolean];

const BOOLEAN: Rule = ['true or false', (value) => typeof value === 'boolean'];
const POSITIVE: Rule = [
  'a number above 0',
  (value) => typeof value === 'number' && value > 0 && value < Infinity,
];
const oneOf = (names: unknown[]): Rule => [names.join(' or '), (value) => names.includes(value)];

const RULES: Record<keyof StageSettings, Rule> = {
  backend: oneOf(['webgpu', 'webgl2']),
  tier: oneOf(Object.keys(TIERS)),
  lowPower: BOOLEAN,
  pixelRatio: POSITIVE,
  frameCap: POSITIVE,
  resting: BOOLEAN,
  busy: BOOLEAN,
  manual: BOOLEAN,
};

/** The settings with some changed. Throws, naming the field, for a value that is not allowed. */
export function changeSettings(
  settings: Readonly<StageSettings>,
  changes: Partial<StageSettings>,
): Readonly<StageSettings> {
  const next = { ...settings };
  for (const name of Object.keys(RULES) as (keyof StageSettings)[]) {
    const value = changes[name];
    if (value === undefined) continue;
    const [expected, holds] = RULES[name];
    if (value !== null && !holds(value))
      throw new TypeError(`A stage's ${name} is ${expected}, not "${value}".`);
    Object.assign(next, { [name]: value ?? DEFAULT_SETTINGS[name] });
  }
  return Object.freeze(next);
}
