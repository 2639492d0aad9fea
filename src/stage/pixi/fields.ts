// The kinds of field that both formats have. Each schema is made by a call, so that a program that
// converts nothing carries none of them.

import * as v from 'valibot';

type Schema<Output> = v.GenericSchema<unknown, Output>;

export interface Point {
  x: number;
  y: number;
}

/** Quadratic Bézier pieces of equal length, each with its start, control point and end. */
export type Ease = { s: number; cp: number; e: number }[];

/** Values over a life. Each is a list of channels: one for a number, three for a colour. */
export interface Keys {
  list: { time: number; value: number[] }[];
  isStepped?: boolean;
  ease?: Ease | undefined;
}

export interface Animation {
  framerate: number;
  loop: boolean;
  textures: string[];
}

export type Shape =
  | { type: 'rect'; data: Point & { w: number; h: number } }
  | {
      type: 'torus' | 'circle';
      data: Point & { radius: number; innerRadius: number; affectRotation: boolean };
    }
  | { type: 'polygonalChain'; data: Point[][] };

const MOST = 1e6;
/** The most frames that a flipbook takes. */
const FRAMES = 4096;

export const number = (least = -MOST, most = MOST): Schema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
export const numberOr = (
  fallback: number,
): Schema<number> & v.NullishSchema<Schema<number>, number> => v.nullish(number(), fallback);
export const flag = (): v.NullishSchema<v.BooleanSchema<undefined>, false> =>
  v.nullish(v.boolean(), false);
export const point = (): Schema<Point> => v.object({ x: number(), y: number() });
export const some = <Item>(item: Schema<Item>, most = FRAMES): Schema<Item[]> =>
  v.pipe(v.array(item), v.minLength(1), v.maxLength(most));

export function has<Key extends string>(json: unknown, key: Key): json is Record<Key, unknown> {
  return typeof json === 'object' && json !== null && key in json;
}

export const scalar = (): Schema<number[]> =>
  v.pipe(
    number(),
    v.transform((value) => [value]),
  );

/** The library takes "aarrggbb" too, and ignores its alpha. */
export const color = (): Schema<number[]> =>
  v.pipe(
    v.string(),
    v.regex(/^(#|0x)?([\da-f]{2}){3,4}$/i, 'must be a colour such as "ff8800"'),
    v.transform((text) => [16, 8, 0].map((shift) => (parseInt(text.slice(-6), 16) >> shift) & 255)),
  );

export const ease = (): Schema<Ease> => some(v.object({ s: number(), cp: number(), e: number() }));

/** A `list` of keys, or a `start` and an `end`. */
export function keys(value: Schema<number[]>): Schema<Keys> {
  const listed = v.object({
    list: some(v.object({ time: number(), value })),
    isStepped: flag(),
    ease: v.optional(
      v.pipe(
        v.nullable(ease()),
        v.transform((given) => given ?? undefined),
      ),
    ),
  });
  const paired = v.pipe(
    v.object({ start: value, end: value }),
    v.transform(({ start, end }) => ({
      list: [start, end].map((each, time) => ({ time, value: each })),
    })),
  );
  return v.lazy((json): Schema<Keys> =>
    has(json, 'start') && !has(json, 'list') ? paired : listed,
  );
}

export const texture = (): Schema<string> =>
  v.pipe(v.string('must be the name of an image'), v.minLength(1), v.maxLength(1000));

export function animation(): Schema<Animation> {
  const held = v.pipe(
    v.object({ texture: texture(), count: v.nullish(number(0, FRAMES), 1) }),
    v.transform((frame) => Array<string>(Math.ceil(frame.count || 1)).fill(frame.texture)),
  );
  const frame = v.lazy((json): Schema<string | string[]> =>
    has(json, 'texture') ? held : texture(),
  );
  return v.object({
    framerate: v.pipe(
      v.nullish(v.union([number(-MOST, 1000), v.literal('matchLife')]), 0),
      v.transform((rate) => (rate === 'matchLife' ? -1 : rate || 60)),
    ),
    loop: flag(),
    textures: v.pipe(
      some(frame),
      v.transform((frames) => frames.flat()),
      v.maxLength(FRAMES),
    ),
  });
}

export const rect = (): Schema<Point & { w: number; h: number }> =>
  v.object({ x: number(), y: number(), w: number(), h: number() });

/** One chain of points or several, as several. */
export function chains(): Schema<Point[][]> {
  const chain = v.array(point());
  const single = v.pipe(
    v.nullish(chain, []),
    v.transform((points) => [points]),
  );
  return v.lazy((json): Schema<Point[][]> =>
    Array.isArray(json) && Array.isArray(json[0]) ? v.array(chain) : single,
  );
}

function reasonOf({ type, message, expected, requirement }: v.BaseIssue<unknown>): string {
  if (message.startsWith('must')) return message;
  if (type === 'min_length') return 'must not be empty';
  if (type === 'max_length') return `must have a length of at most ${String(requirement)}`;
  return `must be ${expected}`;
}

/** Throws an error that names the field at fault. `place` is where `json` lies in the config. */
export function read<Output>(schema: Schema<Output>, json: unknown, place = ''): Output {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const field = (place + steps.join('')).replace(/^\./, '') || 'it';
  const fault =
    issue.received === 'undefined'
      ? 'is missing'
      : `${reasonOf(issue)}, not ${issue.received.slice(0, 60)}`;
  throw new TypeError(`The Pixi emitter is malformed: ${field} ${fault}.`);
}

/** Throws for something that is sound in the library, and is code. */
export function refuse(field: string, what: string): never {
  throw new TypeError(`The Pixi emitter cannot be converted: ${field} is ${what}.`);
}
