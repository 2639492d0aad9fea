import { createFrame, type Frame } from '../../gpu/frame/frame.ts';
import type { ParticleKind } from '../../gpu/frame/kinds.ts';

/** The benchmark's particle, in CSS pixels: 20 to 100 a second, for 1 to 2 s, fading evenly. */
export const SPARK = {
  life: 1.5,
  lifeSpread: 1 / 3,
  speed: 60,
  speedSpread: 2 / 3,
  drag: 1.5,
  radius: 1.5,
} as const satisfies ParticleKind;

/** The colour of every spark. */
export const SPARK_COLOR = 0xff9940;
/** One step a picture, however slow the device, so that every device does the same work. */
export const SPARK_STEP = 1 / 60;

/** The sparks are motes, so the other ranges of particles get the least room that they can have. */
export const MOTES_ONLY = { cues: 1, effects: 1 };

/** A frame of sparks that are reborn anywhere, added together on black, and nothing else. */
export function createSparkFrame(): Frame<'spark'> {
  const frame = createFrame({ spark: SPARK });
  frame.hiddenParts.add('backdrop').add('post');
  frame.post.compression = 0;
  Object.assign(frame.motes, { colorA: SPARK_COLOR, colorB: SPARK_COLOR, filaments: 0, margin: 0 });
  return frame;
}

/** Starts the next picture of `count` sparks. */
export function stepSparks(frame: Frame<'spark'>, count: number): void {
  frame.motes.count = count;
  frame.begin(SPARK_STEP - frame.dt);
}
