import * as v from 'valibot';
import { Emitter } from './emitter.ts';
import { type Effect, EFFECT_LIMITS, EFFECT_SCHEMA } from './format.ts';

type Issue = v.BaseIssue<unknown>;

const REASONS: Record<string, (limit: string) => string> = {
  min_value: (limit) => `must be at least ${limit}`,
  max_value: (limit) => `must be at most ${limit}`,
  min_length: (limit) => `must have a length of at least ${limit}`,
  max_length: (limit) => `must have a length of at most ${limit}`,
  integer: () => 'must be a whole number',
};

/** An issue as the path to its field and what is wrong there. */
function explain(issue: Issue, from = ''): string {
  const keys = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  const path = from + keys.join('');
  // Of a union's options, one that failed only on a limit or a field is the one that was meant.
  const meant = issue.issues?.find(
    (each) => each.kind === 'validation' || typeof each.path?.[0]?.key === 'string',
  );
  if (meant) return explain(meant, path);
  const field = path.slice(1) || 'it';
  if (issue.expected === 'never' && issue.type === 'strict_object') return `${field} is no field`;
  if (issue.received === 'undefined') return `${field} is missing`;
  const reason =
    REASONS[issue.type]?.(String(issue.requirement)) ??
    (issue.message.startsWith('must') ? issue.message : `must be ${issue.expected}`);
  return `${field} ${reason}, not ${issue.received.slice(0, 60)}`;
}

/** About how many slots one play of an emitter with no parent holds at once. */
function slotsOf({ spec, familyLife, familySize }: Emitter): number {
  const { rate, bursts, duration = Infinity, loop, limit = Infinity, chance } = spec;
  const cycles = loop ? Math.ceil(familyLife / duration) : 1;
  const burst = bursts.reduce((sum, { count }) => sum + (count === 'pixels' ? 0 : count), 0);
  const stream = rate * (loop ? familyLife : Math.min(familyLife, duration));
  return Math.min(stream + burst * cycles, limit / chance || 0) * familySize;
}

function faultOf(emitter: Emitter, all: readonly Emitter[]): string | undefined {
  const { name, parent, loop, duration, bursts, shape, rate, perDistance } = emitter.spec;
  if (name && all.find((each) => each.spec.name === name) !== emitter)
    return `name "${name}" is taken by an earlier emitter`;
  if (parent && !emitter.parent) return `parent.name "${parent.name}" names no emitter`;
  let ancestor = emitter.parent;
  for (let i = 0; ancestor && i < EFFECT_LIMITS.generations; i++) ancestor = ancestor.parent;
  if (ancestor)
    return `parent goes round in a circle, or back over ${EFFECT_LIMITS.generations} generations`;
  if (parent && (rate > 0 || perDistance > 0 || bursts.length > 0))
    return 'parent decides when it emits, so it takes no rate, bursts or perDistance';
  if (parent?.on === 'collision' && emitter.parent!.spec.collision === 'none')
    return `parent.on is "collision", but "${parent.name}" has no collision`;
  if (parent && emitter.ring !== emitter.parent!.ring) return `ring must be that of its parent`;
  if (emitter.life[1] > EFFECT_LIMITS.life)
    return `lifeSpread takes its life past ${EFFECT_LIMITS.life} s`;
  if (loop && duration === undefined) return 'loop needs a duration';
  if (bursts.some(({ time }) => time > (duration ?? Infinity)))
    return 'bursts has one after the end of its duration';
  const hasPixels = shape.type === 'image' || shape.type === 'text';
  if (!hasPixels && bursts.some(({ count }) => count === 'pixels'))
    return 'bursts counts "pixels", but its shape is no image or text';
  return undefined;
}

/** An effect's emitters, with their families linked. Throws if it cannot be played. */
export function emittersOf(effect: unknown): Emitter[] {
  const given = (effect as Partial<Effect> | undefined)?.name;
  const name = typeof given === 'string' ? given : 'effect';
  const subject = name === given ? `The effect "${name.slice(0, 60)}"` : 'The effect';
  const parsed = v.safeParse(EFFECT_SCHEMA, effect, { abortEarly: true });
  if (!parsed.success)
    throw new TypeError(`${subject} is malformed: ${explain(parsed.issues[0])}.`);

  const emitters = parsed.output.emitters.map((spec, i) => new Emitter(spec, i, name));
  for (const emitter of emitters) {
    const { parent } = emitter.spec;
    emitter.parent = parent && emitters.find(({ spec }) => spec.name === parent.name);
    emitter.parent?.children.push(emitter);
  }
  for (const [i, emitter] of emitters.entries()) {
    const fault = faultOf(emitter, emitters);
    if (fault) throw new TypeError(`${subject} is malformed: emitters[${i}].${fault}.`);
  }
  const slots = emitters.reduce((sum, each) => sum + (each.parent ? 0 : slotsOf(each)), 0);
  if (slots > EFFECT_LIMITS.particles) {
    throw new RangeError(
      `${subject} holds about ${Math.round(slots)} particles at once, past the limit of ${EFFECT_LIMITS.particles}.`,
    );
  }
  return emitters;
}

const DEFINED = new WeakSet<object>();

function freeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/**
 * Checks an effect, and returns a frozen copy, which is the quickest kind to play. Throws, naming the
 * field, if it is malformed or past a limit.
 */
export function defineEffect(effect: Effect): Effect {
  emittersOf(effect);
  const copy = freeze(structuredClone(effect));
  DEFINED.add(copy);
  return copy;
}

/** Whether an effect came from `defineEffect`, and so can never change. */
export function isDefined(effect: Effect): boolean {
  return DEFINED.has(effect);
}
