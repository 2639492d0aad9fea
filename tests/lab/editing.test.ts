import fc from 'fast-check';
import { expect, it } from 'vitest';
import { defineEffect, type Effect } from '../../src/gpu/index.ts';
import { BLANK } from '../../src/lab/gallery/shelves.ts';
import { EMITTER } from '../../src/lab/panel/fields.ts';
import { startEntries, startOf } from '../../src/lab/panel/hints.ts';
import {
  addChild,
  addEmitter,
  copyEmitter,
  moveEmitter,
  removeEmitter,
  setField,
  setIn,
} from '../../src/lab/work/edits.ts';
import { Session } from '../../src/lab/work/session.ts';
import { toWork } from '../../src/lab/work/work.ts';
import { SAMPLE, SEEDED } from './samples.ts';

const NAMES = { images: 'builtin:dot', emitters: 'sparks' };
const PAIR = addEmitter(BLANK.effect);

it('every field, and every case of one, starts at a value that plays, and can be unset', () => {
  for (const [key, field] of Object.entries(EMITTER)) {
    if (field.kind === 'text') continue;
    const starts =
      field.kind === 'variant'
        ? Object.entries(field.cases).map(([tag, entries]) => ({
            [field.key]: tag,
            ...startEntries(entries, [key], NAMES),
          }))
        : [field.kind === 'boolean' || startOf(field, [key], NAMES)];
    for (const start of starts) {
      const effect = defineEffect(setField(PAIR, 1, [key], start));
      expect(effect.emitters[1]).toHaveProperty(key, start);
      if (field.isOptional)
        expect(defineEffect(setField(effect, 1, [key], undefined)).emitters[1]).not.toHaveProperty(
          key,
        );
    }
  }
});

it('a change takes with it what the format ties to it', () => {
  const changed = (index: number, key: string, value: unknown) =>
    defineEffect(setField(SAMPLE, index, [key], value)).emitters;
  expect(changed(0, 'name', 'rocket')[2]!.parent!.name).toBe('rocket');
  expect(changed(0, 'duration', undefined)[0]!.loop).toBeUndefined();
  expect(changed(0, 'bursts', [{ time: 5, count: 1 }])[0]!.duration).toBe(5);
  expect(changed(0, 'ring', 'cues')[3]!.ring).toBe('cues');
  expect(changed(7, 'shape', { type: 'point' })[7]!.bursts).toEqual([{ count: 1000 }]);
  expect(changed(1, 'parent', undefined)[1]!.rate).toBeGreaterThan(0);
  expect(removeEmitter(SAMPLE, 0).emitters).toEqual(SAMPLE.emitters.slice(4));
});

it('any run of edits leaves an effect that plays, and undoes and redoes step by step', () => {
  const edits = fc.constantFrom<(effect: Effect, index: number) => Effect>(
    addEmitter,
    addChild,
    copyEmitter,
    removeEmitter,
    (effect, index) => moveEmitter(effect, index, 0),
    (effect, index) => setField(effect, index, ['life'], -1),
  );
  const holds = fc.property(fc.array(fc.tuple(edits, fc.nat()), { maxLength: 12 }), (steps) => {
    const session = new Session(toWork(SAMPLE));
    const states = [session.work];
    for (const [edit, at] of steps) {
      const { effect } = session.work;
      try {
        session.edit({ effect: edit(effect, at % effect.emitters.length) });
        states.push(session.work);
      } catch (error) {
        expect(String(error)).toMatch(/life|length|generations/);
        expect(session.work).toBe(states.at(-1));
      }
    }
    for (const state of states.toReversed()) {
      expect(defineEffect(session.work.effect)).toEqual(state.effect);
      session.undo();
    }
    for (const state of states) {
      expect(session.work).toBe(state);
      session.redo();
    }
  });
  fc.assert(holds, { ...SEEDED, numRuns: 50 });
});

it('a drag is one step, and only a change to the effect makes a draft', () => {
  const session = new Session(BLANK);
  session.edit({ scene: { ...BLANK.scene, x: 5 } });
  expect(session.work.id).toBeUndefined();
  const drag = (rate: number) =>
    session.edit({ effect: setIn(BLANK.effect, ['emitters', 0, 'rate'], rate) }, 'rate');
  [1, 2].forEach(drag);
  session.endGesture();
  [3, 4].forEach(drag);
  session.undo();
  expect([session.work.effect.emitters[0]!.rate, typeof session.work.id]).toEqual([2, 'string']);
  session.undo();
  expect([session.work.effect, session.work.scene.x]).toEqual([BLANK.effect, 5]);
});
