import type { BackendChoice } from '../../gpu/index.ts';
import type { Trim } from '../../stage/index.ts';
import type { PictureControls } from '../../ui/shell.ts';

const BACKEND_NAMES = { webgpu: 'WebGPU', webgl2: 'WebGL2' };

/** The phrases of `chooseBackend`'s reason that a player would not know, and what to say for each. */
const PLAIN_WORDS: [RegExp, string][] = [
  [/^(\w+) was asked for/, 'You chose $1'],
  [/^WebGPU is available/, 'WebGPU is the faster way to draw'],
  [/^WebGL2 is the lighter/, 'WebGL2 asks less of the device'],
  [/^WebGPU needs HTTPS/, 'WebGPU works only on secure (https) pages'],
  [
    /^WebGPU (has no adapter here|would run in software)/,
    'WebGPU cannot use this device’s graphics',
  ],
  [/^WebGPU failed: the device was lost \d+ times/, 'WebGPU kept stopping'],
  [/^(\w+) failed: (.*)/s, '$1 could not start ($2)'],
  [/^as the (\w+) tier measured/, 'as $1 quality measured'],
  [/^The other back end/, 'The other way to draw'],
  [/^as asked/, 'as you chose'],
  [/^as there is no hardware GPU/, 'as the browser is not using a graphics chip'],
  [/^as the GPU is entry-level/, 'as the graphics chip is a basic one'],
  [/^on a discrete GPU/, 'for a graphics card'],
  [/^on an integrated GPU/, 'for built-in graphics'],
  [/^to be safe/, 'as the graphics chip is unknown'],
];

function inPlainWords(phrase: string): string {
  const entry = PLAIN_WORDS.find(([pattern]) => pattern.test(phrase));
  return entry ? phrase.replace(...entry) : phrase;
}

/** What is drawing and why, for a player. */
export function describePicture(
  { backend, tier, reason }: BackendChoice,
  trim: Trim,
  measured = '',
): ReturnType<PictureControls['describe']> {
  const [whyBackend, whyTier] = reason.split(`; ${tier} tier `).map(inPlainWords);
  const trimmed = trim.motes < 1 ? ' The picture has been trimmed to keep up.' : '';
  return {
    what: `Drawing with ${BACKEND_NAMES[backend]}, at ${tier} quality`,
    why: `${whyBackend}. Quality is ${tier} ${whyTier}.${trimmed} ${measured}`.trim(),
  };
}
