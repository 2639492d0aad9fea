// Reads a valibot schema as the kind of control that each of its values needs.

import JSON_SCHEMA from '../../gpu/effects/effect.schema.json' with { type: 'json' };
import { EMITTER_SCHEMA } from '../../gpu/effects/format.ts';

export interface Limits {
  min: number;
  max: number;
  isWhole: boolean;
}

export type Entries = Record<string, Field>;

type Shape =
  | ({ kind: 'number' | 'range' | 'curve' } & Limits)
  | { kind: 'boolean' | 'text' | 'color' | 'gradient' | 'point' }
  | { kind: 'choice'; options: string[] }
  | { kind: 'list'; item: Field; min: number; max: number }
  | { kind: 'object'; entries: Entries }
  /** Objects that are told apart by the value of `key`. */
  | { kind: 'variant'; key: string; cases: Record<string, Entries> }
  /** Values of different types. */
  | { kind: 'either'; options: Field[] };

/** One value of the format. `about` is its doc comment, and `fallback` its default. */
export type Field = Shape & { isOptional?: boolean; fallback?: unknown; about?: string };

/** The parts of valibot's schemas that are read here. */
interface Schema {
  type: string;
  pipe?: { type: string; requirement?: unknown }[];
  wrapped: Schema;
  default?: unknown;
  literal: string;
  key: string;
  options: Schema[];
  entries: Record<string, Schema>;
  item: Schema;
}

/** The same place in the JSON Schema, which has the words. */
interface Docs {
  description?: string;
  properties?: Record<string, Docs | undefined>;
  items?: Docs;
  anyOf?: Docs[];
  oneOf?: Docs[];
}

const actionOf = (schema: Schema, type: string): { requirement?: unknown } | undefined =>
  schema.pipe?.find((action) => action.type === type);
const limitOf = (schema: Schema, type: string, otherwise: number): number =>
  Number(actionOf(schema, type)?.requirement ?? otherwise);

function readEntries({ entries }: Schema, docs: Docs | undefined): Entries {
  return Object.fromEntries(
    Object.entries(entries).map(([key, entry]) => [key, read(entry, docs?.properties?.[key])]),
  );
}

function readUnion(schema: Schema, docs: Docs | undefined): Shape {
  const types = schema.options.map(({ type }) => type).join();
  if (types === 'string,number') return { kind: 'color' };
  const first = read(schema.options[0]!);
  if (first.kind === 'color' && types.endsWith('array,array')) return { kind: 'gradient' };
  if (first.kind === 'number' && types.endsWith('array,array')) return { ...first, kind: 'curve' };
  if (first.kind === 'number' && types.endsWith('tuple')) return { ...first, kind: 'range' };
  return { kind: 'either', options: schema.options.map((each, i) => read(each, docs?.anyOf?.[i])) };
}

function readVariant({ key, options }: Schema, docs: Docs | undefined): Shape {
  const cases = options.flatMap((option, i) => {
    const { [key]: tag, ...entries } = readEntries(option, (docs?.oneOf ?? docs?.anyOf)?.[i]);
    return (tag as { options: string[] }).options.map((name) => [name, entries]);
  });
  return { kind: 'variant', key, cases: Object.fromEntries(cases) };
}

function readShape(schema: Schema, docs: Docs | undefined): Field {
  switch (schema.type) {
    case 'optional':
      return { ...readShape(schema.wrapped, docs), isOptional: true, fallback: schema.default };
    case 'number':
      return {
        kind: 'number',
        min: limitOf(schema, 'min_value', -Infinity),
        max: limitOf(schema, 'max_value', Infinity),
        isWhole: !!actionOf(schema, 'integer'),
      };
    case 'boolean':
      return { kind: 'boolean' };
    case 'string':
      return { kind: 'text' };
    case 'literal':
      return { kind: 'choice', options: [schema.literal] };
    case 'picklist':
      return { kind: 'choice', options: schema.options as unknown as string[] };
    case 'strict_tuple':
      return { kind: 'point' };
    case 'array':
      return {
        kind: 'list',
        item: read(schema.item, docs?.items),
        min: limitOf(schema, 'min_length', 0),
        max: limitOf(schema, 'max_length', Infinity),
      };
    case 'strict_object':
      return { kind: 'object', entries: readEntries(schema, docs) };
    case 'variant':
      return readVariant(schema, docs);
    case 'union':
      return readUnion(schema, docs);
    default:
      throw new TypeError(`The Lab has no control for a schema of the type "${schema.type}".`);
  }
}

function read(schema: Schema, docs?: Docs): Field {
  return { ...readShape(schema, docs), about: docs?.description };
}

/** Every field of an emitter. */
export const EMITTER = readEntries(
  EMITTER_SCHEMA as unknown as Schema,
  JSON_SCHEMA.properties.emitters.items as unknown as Docs,
);
