import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import type { Effect } from '../../src/gpu/index.ts';
import type { Entries, Field } from '../../src/lab/panel/fields.ts';

export const fixture = (name: string): string => readFileSync(`tests/lab/fixtures/${name}`, 'utf8');

/** It sets every field that version 1 began with. */
export const SAMPLE: Effect = JSON.parse(fixture('effect-1.json'));

export const SEEDED = { seed: 16, numRuns: 150 };

/** A PNG of one opaque colour. */
export function png(width: number, height = width, rgb = [0, 255, 0]): Buffer {
  const image = new PNG({ width, height });
  image.data.fill(Buffer.from([...rgb, 255]));
  return PNG.sync.write(image);
}

export const PIXI_CONFIG = {
  lifetime: { min: 1, max: 2 },
  frequency: 0.01,
  pos: { x: 0, y: 0 },
  behaviors: [{ type: 'textureRandom', config: { textures: ['art/Puff.png', 'ember.png'] } }],
};

const entriesOf = (entries: Entries) =>
  fc.record(
    Object.fromEntries(Object.entries(entries).map(([key, each]) => [key, valuesOf(each)])),
    {
      requiredKeys: Object.keys(entries).filter((key) => !entries[key]!.isOptional),
      noNullPrototype: true,
    },
  );

/** Values that a field's own rules allow. */
export function valuesOf(field: Field): fc.Arbitrary<unknown> {
  const color = fc.integer({ min: 0, max: 0xffffff });
  const number = ({ min = -100, max = 100, isWhole = false }) => {
    const limits = { min: Math.max(min, -20), max: Math.min(max, 20) };
    // JSON has no -0.
    return isWhole ? fc.integer(limits) : fc.double({ ...limits, noNaN: true }).map((n) => n + 0);
  };
  const curve = (value: fc.Arbitrary<unknown>) =>
    fc.oneof(value, fc.array(fc.tuple(number({ min: 0, max: 1 }), value), { minLength: 1 }));
  switch (field.kind) {
    case 'number':
      return number(field);
    case 'range':
      return fc.oneof(number(field), fc.tuple(number(field), number(field)));
    case 'curve':
      return curve(number(field));
    case 'color':
      return color;
    case 'gradient':
      return curve(color);
    case 'point':
      return fc.tuple(number({}), number({}));
    case 'boolean':
      return fc.boolean();
    case 'text':
      return fc.oneof(
        fc.string({ unit: 'binary', minLength: 1 }),
        fc.constantFrom('</script><b>', '__proto__', '"; alert(1); "', '${x}`', '\u2028\r\n'),
      );
    case 'choice':
      return fc.constantFrom(...field.options);
    case 'list':
      return fc.array(valuesOf(field.item), { minLength: field.min, maxLength: 3 });
    case 'object':
      return entriesOf(field.entries);
    case 'variant':
      return fc.oneof(
        ...Object.entries(field.cases).map(([tag, entries]) =>
          entriesOf(entries).map((value) => ({ [field.key]: tag, ...value })),
        ),
      );
    case 'either':
      return fc.oneof(...field.options.map(valuesOf));
  }
}
