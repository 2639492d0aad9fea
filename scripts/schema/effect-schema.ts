// The effect format as a JSON Schema: its rules from valibot, and its words from the doc comments.

import { readFileSync } from 'node:fs';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import { type Expression, parseSync, type SpreadElement, Visitor } from 'oxc-parser';
import { EFFECT_SCHEMA } from '../../src/gpu/effects/format.ts';

const FORMAT = new URL('../../src/gpu/effects/format.ts', import.meta.url);

/** Where the generated schema is kept. */
export const SCHEMA_FILE = new URL('../../src/gpu/effects/effect.schema.json', import.meta.url);

/** The doc comment of each object in the format, and of each of its fields. */
interface Comments {
  own: string | undefined;
  fields: Map<string, string | undefined>;
  /** The literal in its `type`, which tells one shape from another with the same fields. */
  type: unknown;
}

function readComments(): Comments[] {
  const source = readFileSync(FORMAT, 'utf8');
  const { program, comments } = parseSync('format.ts', source);
  const commentBefore = ({ start }: { start: number }): string | undefined =>
    comments
      .find(
        ({ end, value }) => value[0] === '*' && end <= start && !source.slice(end, start).trim(),
      )
      ?.value.replace(/\s*^\s*\*\s*/gm, ' ')
      .trim();

  const groups = new Map<string, Comments>();
  function read(node: Expression | SpreadElement | null | undefined, own?: string): Comments {
    const found: Comments = { own, fields: new Map(), type: undefined };
    for (const field of node?.type === 'ObjectExpression' ? node.properties : []) {
      if (field.type === 'SpreadElement') {
        const group = groups.get(source.slice(field.argument.start, field.argument.end));
        for (const entry of group?.fields ?? []) found.fields.set(...entry);
      } else if (field.key.type === 'Identifier') {
        found.fields.set(field.key.name, commentBefore(field));
        if (field.key.name === 'type')
          found.type = /'(\w+)'/.exec(source.slice(field.start, field.end))?.[1];
      }
    }
    return found;
  }

  const objects: Comments[] = [];
  new Visitor({
    VariableDeclarator({ id, init }) {
      if (id.type === 'Identifier') groups.set(id.name, read(init));
    },
    CallExpression(call) {
      if (source.startsWith('v.strictObject(', call.start))
        objects.push(read(call.arguments[0], commentBefore(call)));
    },
  }).visit(program);
  return objects;
}

function describe(schema: JsonSchema, objects: readonly Comments[]): JsonSchema {
  const fields = (schema.properties ?? {}) as Record<string, JsonSchema>;
  const names = Object.keys(fields).join();
  const comments = objects.find(
    (each) => [...each.fields.keys()].join() === names && each.type === fields.type?.const,
  );
  if (!comments) throw new Error(`format.ts has no strictObject with the fields ${names}.`);
  const properties = Object.entries(fields).map(([name, field]) => [
    name,
    { description: comments.fields.get(name), ...field },
  ]);
  return {
    ...(comments.own && { description: comments.own }),
    ...schema,
    properties: Object.fromEntries(properties),
  };
}

/** The JSON Schema of an effect, as format.ts now has it. */
export function buildEffectSchema(): JsonSchema {
  const objects = readComments();
  const schema = toJsonSchema(EFFECT_SCHEMA, {
    overrideSchema: ({ valibotSchema, jsonSchema }) =>
      valibotSchema.type === 'strict_object' ? describe(jsonSchema, objects) : undefined,
  });
  return JSON.parse(JSON.stringify({ title: 'A Starwake effect', ...schema }));
}
