import * as v from 'valibot';
import { defineEffect, type Effect } from '../../gpu/index.ts';
import { messageOf } from '../errors.ts';
import { readBehaviors } from './behaviors.ts';
import { readEditorFormat } from './editor-format.ts';
import { ease, flag, has, point, read } from './fields.ts';
import { launchOf } from './launch.ts';
import { givenImagesOf, isCompositing, isUpturned, lookOf } from './look.ts';
import { motionOf, veerOf } from './motion.ts';
import { timingOf } from './timing.ts';

/** A flipbook, as @pixi/particle-emitter describes one. */
export interface PixiAnimation {
  textures: readonly (string | { texture: string; count?: number })[];
  /** Frames a second. `"matchLife"`, or a negative number, spreads the frames over each life. */
  framerate: number | 'matchLife';
  loop?: boolean;
}

/** What a config of Pixi's does not say. */
export interface PixiEmitterOptions {
  /** What the profiler and errors call the effect. */
  name?: string;
  /** For a config that names none, as the editor's never do. Without them, particles are soft dots. */
  images?: string | PixiAnimation | readonly (string | PixiAnimation)[];
  /** Told of anything that will not look as it did, in place of the console. */
  onWarning?: (message: string) => void;
}

/** Whether parsed JSON is meant as a config of @pixi/particle-emitter or its editor, sound or not. */
export function isPixiEmitter(json: unknown): boolean {
  if (has(json, 'emitters')) return false;
  const marks = ['lifetime', 'frequency', 'behaviors', 'spawnType', 'maxParticles'];
  return marks.filter((key) => has(json, key)).length >= 2;
}

/**
 * Makes an effect of a config of @pixi/particle-emitter 5, or of its editor. Textures keep their names.
 * Throws, naming the field, if the config is malformed or has a path expression or a custom behaviour.
 */
export function fromPixiEmitter(config: unknown, options: PixiEmitterOptions = {}): Effect {
  const given = read(
    v.looseObject({
      pos: v.nullish(point(), { x: 0, y: 0 }),
      ease: v.nullish(ease()),
      addAtBack: flag(),
      orderedArt: flag(),
    }),
    config,
  );
  const timing = timingOf(given);
  const behaviors = 'behaviors' in given ? readBehaviors(given.behaviors) : readEditorFormat(given);
  const easing = given.ease ?? undefined;
  const emitter = {
    ...timing,
    ...launchOf(behaviors, given.pos, veerOf(behaviors)),
    ...motionOf(behaviors, easing),
    ...lookOf(behaviors, easing, givenImagesOf(options.images, given.orderedArt)),
  };
  if (isUpturned(behaviors)) emitter.rotation = Number(emitter.rotation ?? 0) + 180;
  if (given.addAtBack) emitter.newest = 'behind';
  const { name, onWarning = console.warn } = options;
  if (isCompositing(behaviors))
    onWarning(
      'The Pixi emitter’s blendMode cuts into the canvas, which an effect cannot: it is painted over it.',
    );
  try {
    return defineEffect({ version: 1, ...(name && { name }), emitters: [emitter] });
  } catch (cause) {
    throw new RangeError(`The Pixi emitter is past a limit. ${messageOf(cause)}`, { cause });
  }
}
