// What a particle looks like. A behaviour that acts on every frame wins over one that acts at birth.

import * as v from 'valibot';
import type { EffectEmitter } from '../../gpu/index.ts';
import { type Behavior, CHOICES, lastOf } from './behaviors.ts';
import { clamp, curveOf, rangeOf, sample, samplerOf, writeNumber } from './curves.ts';
import { type Animation, animation, type Ease, type Keys, read, some, texture } from './fields.ts';

type Fields = Partial<EffectEmitter>;
type Image = NonNullable<EffectEmitter['images']>[number];

/** Half the side of the soft dot that the editor starts with. */
const DEFAULT_RADIUS = 22;
/** The most that an effect multiplies a size by. */
const LARGEST = 1000;

const writeColor = (channels: number[]): string =>
  `#${channels.map((each) => Math.round(each).toString(16).padStart(2, '0')).join('')}`;

function samplesOf(
  keys: Keys,
  ease: Ease | undefined,
  hold: (channel: number) => number,
): ReturnType<typeof sample> {
  const sampler = samplerOf(keys, ease);
  return sample((time) => sampler(time).map(hold), keys);
}

function tintOf(behaviors: Behavior[], ease: Ease | undefined): Fields {
  const alpha = lastOf(behaviors, 'alpha')?.config.alpha;
  const color = lastOf(behaviors, 'color')?.config.color;
  const plainAlpha = lastOf(behaviors, 'alphaStatic')?.config.alpha ?? 1;
  const plainColor = lastOf(behaviors, 'colorStatic')?.config.color ?? [255, 255, 255];
  const share = (value: number): number => clamp(value, 0, 1);
  const byte = (value: number): number => clamp(value, 0, 255);
  return {
    alpha: alpha ? curveOf(samplesOf(alpha, ease, share), writeNumber) : share(plainAlpha),
    color: color ? curveOf(samplesOf(color, ease, byte), writeColor) : writeColor(plainColor),
  };
}

function sizeOf(behaviors: Behavior[], ease: Ease | undefined): Fields {
  const size = (value: number): number => Math.min(Math.abs(value), LARGEST);
  const between = (a: number, b: number): Fields =>
    a === 1 && b === 1
      ? {}
      : {
          sizeRange: a * b < 0 ? rangeOf(0, Math.max(size(a), size(b))) : rangeOf(size(a), size(b)),
        };
  const curved = lastOf(behaviors, 'scale')?.config;
  if (curved)
    return {
      size: curveOf(samplesOf(curved.scale, ease, size), writeNumber),
      ...between(curved.minMult, 1),
    };
  const { min = 1, max = 1 } = lastOf(behaviors, 'scaleStatic')?.config ?? {};
  return between(min, max);
}

function imageOf(art: string | Animation): Image {
  if (typeof art === 'string') return art;
  const { textures: frames, framerate, loop } = art;
  return framerate < 0 ? { frames } : { frames, fps: Math.max(framerate, 0.001), loop };
}

function namedImagesOf(behaviors: Behavior[]): Fields | undefined {
  const last =
    lastOf(behaviors, 'animatedSingle', 'animatedRandom') ??
    lastOf(behaviors, 'textureSingle', 'textureRandom', 'textureOrdered');
  switch (last?.type) {
    case 'animatedSingle':
      return { images: [imageOf(last.config.anim)] };
    case 'animatedRandom':
      return { images: last.config.anims.map(imageOf) };
    case 'textureSingle':
      return { images: [last.config.texture] };
    case 'textureRandom':
      return { images: last.config.textures };
    case 'textureOrdered':
      return { images: last.config.textures, pick: 'in turn' };
    case undefined:
      return undefined;
  }
}

/** The images of a config that names none. */
export function givenImagesOf(given: unknown, isOrdered: boolean): Fields {
  if (given === undefined) return { images: ['builtin:dot'], radius: DEFAULT_RADIUS };
  const art = v.lazy((json): v.GenericSchema<unknown, string | Animation> =>
    typeof json === 'object' ? animation() : texture(),
  );
  const list = read(some(art, CHOICES), [given].flat(), 'options.images');
  const takesTurns = isOrdered && typeof list[0] === 'string';
  return { images: list.map(imageOf), ...(takesTurns && { pick: 'in turn' }) };
}

/** The blend mode as Pixi names it. It corrects for straight alpha by itself. */
function modeOf(behaviors: Behavior[]): string {
  const mode = lastOf(behaviors, 'blendMode')?.config.blendMode ?? '';
  return mode.toLowerCase().replaceAll(' ', '_').replace(/_npm$/, '');
}

/** Whether the blend mode cuts or subtracts, which no effect does. */
export function isCompositing(behaviors: Behavior[]): boolean {
  return /^(none|erase|xor|subtract|src_(in|out)|dst_\w+)$/.test(modeOf(behaviors));
}

/** On WebGL, Pixi draws overlay, darken and their like as it does normal. */
function blendOf(behaviors: Behavior[]): Fields {
  const mode = modeOf(behaviors);
  if (mode === 'add' || mode === 'multiply' || mode === 'screen') return { blend: mode };
  // On an opaque canvas, these leave black.
  return /^(erase|xor|dst_out)$/.test(mode) ? { color: '#000000' } : {};
}

/** A negative scale turns an image half round. */
export function isUpturned(behaviors: Behavior[]): boolean {
  const curved = lastOf(behaviors, 'scale')?.config.scale;
  const { min = 1, max = 1 } = lastOf(behaviors, 'scaleStatic')?.config ?? {};
  return (curved ? curved.list.reduce((sum, { value }) => sum + value[0]!, 0) : min + max) < 0;
}

export function lookOf(behaviors: Behavior[], ease: Ease | undefined, given: Fields): Fields {
  return {
    ...(namedImagesOf(behaviors) ?? given),
    ...sizeOf(behaviors, ease),
    ...tintOf(behaviors, ease),
    ...blendOf(behaviors),
  };
}
