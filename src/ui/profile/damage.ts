import type { BaseIssue } from 'valibot';

/** The most parts that a message names. */
const MAX_NAMED = 3;
const MAX_NAME_LENGTH = 40;
/** The fields that a run can do without. */
const RUN_PARTS = ['saved', 'counted', 'feats'];

/** The keys that lead to the smallest part of a profile that it can do without. */
function partOf({ path }: BaseIssue<unknown>): string[] {
  const keys = path!.map(({ key }) => String(key));
  if (keys[0] === 'runs' && RUN_PARTS.includes(keys[2]!)) return keys.slice(0, 3);
  return keys.slice(0, keys[0] === 'daily' ? 1 : 2);
}

function nameOf([field, key, part = 'saved']: string[]): string {
  if (key === undefined) return `the field “${field}”`;
  if (field === 'runs')
    return `${part === 'saved' ? '' : 'the counts of '}saved run ${Number(key) + 1}`;
  if (field === 'settings') return `the setting “${key}”`;
  if (field === 'records') return `the records of “${key.slice(0, MAX_NAME_LENGTH)}”`;
  return `an entry of “${field}”`;
}

/** Removes from a profile's JSON each part that has an issue, so that it takes its default. Returns their names. */
export function dropDamagedParts(json: object, issues: BaseIssue<unknown>[]): string {
  const parts = issues.map(partOf);
  for (const keys of parts) {
    const holder = keys
      .slice(0, -1)
      .reduce<object>((part, key) => Object(Reflect.get(part, key)), json);
    Reflect.deleteProperty(holder, keys.at(-1)!);
  }
  // `flat` closes the holes that this leaves in a list.
  for (const [field, value] of Object.entries(json))
    if (Array.isArray(value)) Reflect.set(json, field, value.flat(0));

  const names = [...new Set(parts.map(nameOf))];
  const more = names.length > MAX_NAMED ? [`${names.length - MAX_NAMED} more`] : [];
  return new Intl.ListFormat('en-GB').format([...names.slice(0, MAX_NAMED), ...more]);
}
