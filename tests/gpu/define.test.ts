import { expect, it } from 'vitest';
import { createFrame, defineEffect, PARTICLE_KINDS } from '../../src/gpu/index.ts';
import { effectOf, pixelsOf } from './effects.ts';

const on = (name: string, more = {}) => ({
  life: 1,
  parent: { name, on: 'death', count: 2, ...more },
});

it.each([
  [undefined, 'The effect is malformed: it is missing'],
  [{ version: 2, name: 'new', emitters: [] }, '"new" is malformed: version must be 1'],
  [effectOf(), 'emitters must have a length of at least 1'],
  [effectOf(...Array(17).fill({ life: 1 })), 'emitters must have a length of at most 16'],
  [effectOf({}), 'emitters[0].life is missing'],
  [effectOf({ life: 61 }), 'emitters[0].life must be at most 60, not 61'],
  [effectOf({ life: [1, 90] }), 'emitters[0].life[1] must be at most 60, not 90'],
  [effectOf({ life: 50, lifeSpread: 0.5 }), 'lifeSpread takes its life past 60 s'],
  [effectOf({ life: 1 }, { life: 1, gravty: [0, 1] }), 'emitters[1].gravty is no field'],
  [effectOf({ life: 1, rate: NaN }), 'rate must be number, not NaN'],
  [effectOf({ life: 1, speed: '9' }), 'speed must be a number or [low, high]'],
  [effectOf({ life: 1, palette: ['red'] }), 'palette[0] must be a colour'],
  [effectOf({ life: 1, alpha: [[2, 1]] }), 'alpha[0][0] must be at most 1'],
  [effectOf({ life: 1, blend: 'darken' }), 'blend must be ("add" | "alpha"'],
  [effectOf({ life: 1, shape: { type: 'disc' } }), 'shape.radius is missing'],
  [effectOf({ life: 1, loop: true }), 'loop needs a duration'],
  [effectOf({ life: 1, bursts: [{ count: 'pixels' }] }), 'its shape is no image or text'],
  [effectOf(on('nobody')), 'parent.name "nobody" names no emitter'],
  [effectOf({ name: 'a', ...on('b') }, { name: 'b', ...on('a') }), 'goes round in a circle'],
  [effectOf({ name: 'a', life: 1 }, on('a', { on: 'collision' })), '"a" has no collision'],
  [effectOf({ life: 60, rate: 1e5 }), 'about 6000000 particles at once, past the limit of 4000000'],
  [effectOf({ name: 'a', life: 1, rate: 1e3 }, on('a', { count: 5000 })), 'past the limit'],
])('malformed effect %# is refused by its cause', (effect, message) => {
  expect(() => defineEffect(effect)).toThrow(message);
  expect(() => createFrame().play(effect)).toThrow(message);
});

it('a particle kind is an emitter', () => {
  const effect = effectOf(...Object.values(PARTICLE_KINDS));
  expect(defineEffect(effect)).toEqual(effect);
});

it('a missing image is named, and the effect plays once it is there', () => {
  const frame = createFrame();
  const effect = defineEffect(effectOf({ life: 1, images: ['puff'] }));
  expect(() => frame.play(effect)).toThrow('No image is named "puff"');
  expect(() => frame.play(effectOf({ life: 1, images: ['builtin:puff'] }))).toThrow(
    'builtin:smoke1',
  );
  frame.images.set('puff', pixelsOf(1, [0]));
  expect(frame.play(effect, 3, 4)).toMatchObject({ x: 3, y: 4, isDone: false });
});
