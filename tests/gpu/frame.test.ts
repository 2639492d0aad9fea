import { expect, it } from 'vitest';
import { BURST, MAX_KINDS, RECORD_WORDS, RECORDS_PER_ROW } from '../../src/gpu/frame/layout.ts';
import {
  createDustField,
  createFire,
  createFluid,
  createFrame,
  createLights,
  PARTICLE_KINDS,
} from '../../src/gpu/index.ts';
import { RESOURCES } from '../../src/gpu/picture/resources.ts';

it('a frame that was not drawn carries its time, its movement and its bursts forward', () => {
  const frame = createFrame();
  frame.begin(0.25, 10, 20);
  frame.burst('spark', 100, 200, 5);
  frame.world.glow(0, 0, 1);
  frame.forces.add(0, 0, 1);
  frame.begin(0.5, 1, 2);

  expect(frame).toMatchObject({ dt: 0.75, camera: { dx: 11, dy: 22 } });
  const { count, words } = frame.lists.effects;
  expect([count, words[BURST.position], words[BURST.position + 1]]).toEqual([1, 99, 198]);
  expect([frame.world.count, frame.forces.count]).toEqual([0, 0]);
});

it('a frame that was drawn keeps only the total time and the camera’s place', () => {
  const frame = createFrame();
  frame.begin(0.25, 10, 20);
  frame.burst('spark', 0, 0, 5);
  frame.burst('juice', 0, 0, 5);
  frame.settle();

  expect(frame).toMatchObject({ time: 0.25, dt: 0, camera: { x: 10, y: 20, dx: 0, dy: 0 } });
  expect([frame.lists.effects.count, frame.lists.cues.count]).toEqual([0, 0]);
});

it('one step that is not a number does not spoil the frames after it', () => {
  const frame = createFrame();
  frame.begin(NaN, NaN, Infinity);
  frame.begin(0.25, 1, 2);
  expect(frame).toMatchObject({ time: 0.25, dt: 0.25, camera: { x: 1, y: 2, dx: 1, dy: 2 } });
});

it('what overflows a list is counted, and changes no record that fitted', () => {
  const frame = createFrame();
  const writers = [
    [frame.threats, (n: number) => frame.threats.glow(n, n, n).tint(n)],
    [frame.forces, (n: number) => frame.forces.add(n, n, n).outward(n)],
    [frame.lists.cues, (n: number) => frame.burst('juice', n, n, n).color(n)],
  ] as const;
  for (const [list, write] of writers) {
    for (let i = 0; i < list.capacity; i++) write(1);
    const kept = (): string => list.words.subarray(0, list.capacity * RECORD_WORDS).join();
    const before = kept();
    for (let i = 0; i < 3; i++) write(2);
    expect([list.count, list.dropped]).toEqual([list.capacity, 3]);
    expect(kept()).toBe(before);
  }
});

it('a burst of nothing, or of a hidden kind, takes no record and restyles no other', () => {
  const frame = createFrame();
  frame.burst('spark', 0, 0, 2.9).color(1);
  for (const count of [0, 0.09, -1, NaN]) frame.burst('spark', 0, 0, count).color(2);
  frame.hiddenKinds.add('spark');
  frame.burst('spark', 0, 0, 5).color(3);

  const { count, dropped, words } = frame.lists.effects;
  expect([count, dropped, words[BURST.count], words[BURST.color]]).toEqual([1, 0, 2, 1]);
});

it('the lists that are uploaded, with every feature’s, fit one texture without overlapping', () => {
  const frame = createFrame();
  for (const feature of [createDustField(() => {}), createFire(), createFluid(), createLights()])
    frame.use(feature);
  const { cues: _cues, effects: _effects, ...uploaded } = frame.lists;
  let end = 0;
  for (const [name, list] of Object.entries(uploaded).sort(([, a], [, b]) => a.first - b.first)) {
    expect(list.first, name).toBeGreaterThanOrEqual(end);
    end = list.first + list.capacity;
  }
  expect(end).toBeLessThanOrEqual(RESOURCES.records.size().height * RECORDS_PER_ROW);
});

it('a field of a kind that is left undefined takes its default', () => {
  const plain = createFrame({ one: { life: 1, speed: 1 } });
  const spelled = createFrame({ one: { life: 1, speed: 1, drag: undefined, ring: undefined } });
  expect(spelled.kinds).toEqual(plain.kinds);
});

it('an unknown kind, and a table of no kinds or too many, are refused by name', () => {
  const table = (length: number) =>
    Object.fromEntries(Array.from({ length }, (_, i) => [`kind${i}`, PARTICLE_KINDS.spark]));
  expect(() => createFrame(table(MAX_KINDS)).burst('smoke', 0, 0, 1)).toThrow(
    'No particle kind "smoke"',
  );
  expect(() => createFrame(table(0))).toThrow('1 to 32');
  expect(() => createFrame(table(MAX_KINDS + 1))).toThrow('not 33');
});

it.each([
  [{ life: 1, speed: 1, darg: 2 }, '"darg" is no field'],
  [{ speed: 1 }, '"life" must be a finite number'],
  [{ life: 1, speed: 1, hotColor: '#fff' }, '"hotColor" must be a finite number'],
  [{ life: 1, speed: 1, ring: 'motes' }, '"ring" must be "effects" or "cues"'],
])('the kind %j is refused by the field at fault', (kind, message) => {
  expect(() => createFrame({ kind: kind as never })).toThrow(message);
});

it.each([30, 60, 144, 240])('fractions of a particle add up, for each caller, at %i Hz', (rate) => {
  const frame = createFrame();
  const made = { 1: 0, 2: 0 };
  for (let i = 0; i < rate; i++) {
    frame.begin(1 / rate);
    frame.burst('spark', 0, 0, 100 / rate).color(1);
    frame.burst('spark', 0, 0, 7 / rate).color(2);
    const { count, words } = frame.lists.effects;
    for (let at = 0; at < count * RECORD_WORDS; at += RECORD_WORDS)
      made[words[at + BURST.color]] += words[at + BURST.count];
    frame.settle();
  }
  expect(made).toEqual({ 1: 100, 2: 7 });
});
