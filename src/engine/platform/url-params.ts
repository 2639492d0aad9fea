import * as v from 'valibot';

/** A parameter that is on when present, unless it is `0` or `false`. */
export const urlSwitch = v.pipe(
  v.picklist(['', '1', 'true', '0', 'false'], 'expected 1 or 0'),
  v.transform((text) => text !== '0' && text !== 'false'),
);

/** A parameter that is a number from `min` to `max`. */
export function urlNumber(min: number, max: number): v.GenericSchema<string, number> {
  const expected = `expected a number from ${min} to ${max}`;
  return v.pipe(
    v.string(),
    v.nonEmpty(expected),
    v.transform(Number),
    v.number(expected),
    v.minValue(min, expected),
    v.maxValue(max, expected),
  );
}

/** The most choices that a warning lists. */
const MOST_LISTED = 24;

/** A parameter that is one of some words. */
export function urlChoice<const Word extends string>(
  words: readonly Word[],
): v.GenericSchema<Word> {
  const rest = words.length > MOST_LISTED ? `, or one of ${words.length - MOST_LISTED} more` : '';
  return v.picklist(words, `expected ${words.slice(0, MOST_LISTED).join(', ')}${rest}`);
}

/** Reads one parameter at a time. A value that does not fit its schema is ignored, with a warning. */
export function urlReader(
  search: string,
  warn: (message: string) => void,
): <Value>(name: string, schema: v.GenericSchema<string, Value>) => Value | undefined {
  const params = new URLSearchParams(search);
  return (name, schema) => {
    const text = params.get(name);
    if (text === null) return undefined;
    const result = v.safeParse(schema, text);
    if (result.success) return result.output;
    warn(`Ignored ${name}=${text.slice(0, 24)}: ${result.issues[0].message}`);
    return undefined;
  };
}
