import fc from 'fast-check';
import { beforeEach, expect, it } from 'vitest';
import { eventLog } from '../../../src/engine/core/log.ts';
import {
  Entity,
  hashState,
  Modifiers,
  type ModifierSpec,
  SIM_DT,
} from '../../../src/engine/index.ts';
import { SEEDED } from '../support.ts';

const makeTarget = (eid = 1) => ({ eid, speed: 100, armour: 8, _base: { speed: 100, armour: 8 } });

const add = (mode: ModifierSpec['mode'], value: number, rest: Partial<ModifierSpec> = {}) =>
  Modifiers.add({ target: 1, stat: 'speed', mode, value, ...rest });

let target = makeTarget();

function speed(): number {
  Modifiers.recalc(target);
  return target.speed;
}

beforeEach(() => {
  Modifiers.clear();
  target = makeTarget();
});

it('adds the flats, then multiplies by the sum of the percents', () => {
  add('percent', 0.25);
  add('flat', 20);
  add('percent', 0.25);
  expect(speed()).toBe(180);
});

it('lets percents take a stat to zero and no further', () => {
  add('percent', -3);
  expect(speed()).toBe(0);
});

it('lets the newest set win, and falls back when that is removed', () => {
  add('set', 5);
  const newest = add('set', 0);
  add('flat', 50);
  expect(speed()).toBe(0);
  Modifiers.remove(newest);
  expect(speed()).toBe(5);
});

it('ends a one-second modifier on the sixtieth step', () => {
  add('flat', 1, { duration: 1 });
  for (let i = 0; i < 59; i++) Modifiers.tick(SIM_DT);
  expect(speed()).toBe(101);
  Modifiers.tick(SIM_DT);
  expect(speed()).toBe(100);
});

it('refreshes under one id: the timer restarts and the stacks stop at their cap', () => {
  const ids = [1, 2, 3].map(() => {
    Modifiers.tick(1.5);
    return add('flat', 10, { stackType: 'refresh', maxStacks: 2, duration: 2 });
  });
  expect(ids).toEqual([1, 1, 1]);
  expect(Modifiers.dump(1)).toMatchObject([{ stacks: 2, remaining: 2 }]);
  expect(speed()).toBe(120);
});

it('puts a stat in the base at its first modifier, and gives it back after its last', () => {
  const bare = { eid: 1, speed: 100, _base: {} };
  add('percent', 0.5);
  Modifiers.recalc(bare);
  expect(bare).toMatchObject({ speed: 150, _base: { speed: 100 } });
  Modifiers.removeByTarget(1);
  Modifiers.recalc(bare);
  expect(bare.speed).toBe(100);
});

it.each(['eid', 'sped'])('logs a modifier of %s, which is no stat, and changes nothing', (stat) => {
  add('set', 9, { stat });
  Modifiers.recalc(target);
  expect(target).toEqual({ ...makeTarget(), _isModified: true });
  expect(eventLog.at(-1)!.message).toContain(`modifier of ${stat}`);
});

it.each<[string, (id: number) => void]>([
  ['Entity.remove', (id) => Entity.remove(id)],
  ['removeByTarget', (id) => Modifiers.removeByTarget(id)],
  ['expiry', () => Modifiers.tick(2)],
])('keeps nothing of a target after %s', (_, end) => {
  const stateAfter = (id: number) => {
    Modifiers.clear();
    add('flat', 1, { target: id, duration: 1 });
    end(id);
    return hashState();
  };
  expect(stateAfter(77)).toBe(stateAfter(78));
  expect(Modifiers.dump()).toEqual([]);
});

it('takes up a changed base only once the target is marked dirty', () => {
  target._base.speed = 7;
  expect(speed()).toBe(100);
  Modifiers.markDirty(1);
  expect(speed()).toBe(7);
});

it('dumps copies', () => {
  add('flat', 1);
  Modifiers.dump()[0]!.value = 50;
  expect(speed()).toBe(101);
});

type Row = Required<ModifierSpec> & { id: number; stacks: number; age: number };

/** The same stack as one plain list, searched in full for everything. */
class Model {
  rows: Row[] = [];
  nextId = 1;

  add(spec: Required<ModifierSpec>): number {
    const keys = ['target', 'stat', 'mode', 'source', 'stackType'] as const;
    const old = this.rows.find(
      (row) => spec.stackType === 'refresh' && keys.every((key) => row[key] === spec[key]),
    );
    const id = old?.id ?? this.nextId++;
    this.drop((row) => row === old);
    this.rows.push({
      ...spec,
      id,
      age: 0,
      stacks: Math.min((old?.stacks ?? 0) + 1, spec.maxStacks),
    });
    return id;
  }

  drop(shouldDrop: (row: Row) => boolean): void {
    this.rows = this.rows.filter((row) => !shouldDrop(row));
  }

  valueOf(target: number, stat: string, base: number): number {
    const of = (mode: string) =>
      this.rows.filter((row) => row.target === target && row.stat === stat && row.mode === mode);
    const sum = (mode: string) =>
      of(mode).reduce((total, row) => total + row.value * row.stacks, 0);
    return of('set').at(-1)?.value ?? (base + sum('flat')) * Math.max(0, 1 + sum('percent'));
  }
}

const entity = fc.constantFrom(1, 2);
const source = fc.constantFrom('card', 'aura');
const spec = fc.record({
  target: entity,
  stat: fc.constantFrom('speed', 'armour'),
  mode: fc.constantFrom('flat', 'percent', 'set'),
  value: fc.integer({ min: -8, max: 8 }).map((n) => n / 4),
  duration: fc.constantFrom(0, 0.5, 2),
  creator: entity,
  source,
  stackType: fc.constantFrom('independent', 'refresh'),
  maxStacks: fc.constantFrom(1, 3),
});
const operation = fc.oneof(
  { arbitrary: fc.record({ name: fc.constant('add'), spec }), weight: 12 },
  {
    arbitrary: fc.record({ name: fc.constant('tick'), dt: fc.constantFrom(0, 0.25, 1) }),
    weight: 3,
  },
  { arbitrary: fc.record({ name: fc.constant('recalc'), eid: entity }), weight: 4 },
  fc.record({ name: fc.constant('remove'), id: fc.nat(20) }),
  fc.record({ name: fc.constant('removeByCreator'), eid: entity }),
  fc.record({ name: fc.constant('removeByTarget'), eid: entity }),
  fc.record({ name: fc.constant('removeBySource'), eid: entity, source }),
);

it('agrees with a plain list under any order of operations', () => {
  const property = fc.property(
    fc.array(operation, { maxLength: 80, size: 'max' }),
    (operations) => {
      Modifiers.clear();
      const model = new Model();
      const targets = [makeTarget(1), makeTarget(2)];
      const check = (eid: number) => {
        const each = targets[eid - 1]!;
        Modifiers.recalc(each);
        expect(each.speed).toBe(model.valueOf(eid, 'speed', 100));
        expect(each.armour).toBe(model.valueOf(eid, 'armour', 8));
      };
      for (const op of operations) {
        switch (op.name) {
          case 'add':
            expect(Modifiers.add(op.spec)).toBe(model.add(op.spec));
            break;
          case 'tick':
            Modifiers.tick(op.dt);
            for (const row of model.rows) row.age += op.dt;
            model.drop((row) => row.duration > 0 && row.age >= row.duration);
            break;
          case 'recalc':
            check(op.eid);
            break;
          case 'remove':
            Modifiers.remove(op.id);
            model.drop((row) => row.id === op.id);
            break;
          case 'removeByCreator':
            Modifiers.removeByCreator(op.eid);
            model.drop((row) => row.creator === op.eid);
            break;
          case 'removeByTarget':
            Modifiers.removeByTarget(op.eid);
            model.drop((row) => row.target === op.eid);
            break;
          case 'removeBySource':
            Modifiers.removeBySource(op.eid, op.source);
            model.drop((row) => row.target === op.eid && row.source === op.source);
            break;
        }
      }
      [1, 2].forEach(check);
      expect(Modifiers.dump()).toHaveLength(model.rows.length);
    },
  );
  fc.assert(property, SEEDED);
});
