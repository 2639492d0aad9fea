import * as v from 'valibot';
import { messageOf } from '../../stage/errors.ts';

/** JSON from its bytes, with or without a byte-order mark. Throws, naming the cause. */
export function parseJson(bytes: Uint8Array): unknown {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new TypeError('It is neither JSON in UTF-8 nor a PNG, JPEG, WebP, GIF or AVIF image.');
  }
  if (!text.trim()) throw new SyntaxError('It is empty.');
  if (/^\s*</.test(text))
    throw new TypeError('It is SVG or other markup. The Lab reads JSON, and images such as PNG.');
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new SyntaxError(`It is not valid JSON: ${messageOf(cause)}.`, { cause });
  }
}

/** Checks the part of a file or a link that lies round its effect. Throws, naming the field. */
export function checkEnvelope<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): v.InferOutput<Schema> {
  const { issues, output } = v.safeParse(schema, json, { abortEarly: true });
  if (!issues) return output;
  const [issue] = issues;
  const field = v.getDotPath(issue) ?? 'content';
  throw new TypeError(`Its ${field.slice(0, 100)} is wrong: ${issue.message.slice(0, 100)}.`);
}

export const VERSION = v.literal(1, 'this release reads only version 1');

const WIDTH = 80;

/** JSON for people: a field to a line, but for a short list or object. */
export function formatJson(
  value: unknown,
  writeKey: (key: string) => string = JSON.stringify,
  indent = '',
): string {
  const flat = JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return flat;
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value)
    .filter(([, each]) => each !== undefined)
    .map(([key, each]) => (isList ? '' : `${writeKey(key)}: `) + formatJson(each, writeKey, inner));
  if (parts.length === 0) return flat;
  const line = isList ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`;
  if (indent && indent.length + line.length <= WIDTH) return line;
  return `${flat[0]}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${flat.at(-1)}`;
}
