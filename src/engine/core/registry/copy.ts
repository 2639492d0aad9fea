import { classesByName, classesByPrototype } from './classes.ts';

type Fields = Record<string, unknown>;
type ViewType = new (buffer: ArrayBufferLike, offset: number, length?: number) => object;

/** An instance of a state class, as a snapshot holds it. */
interface Packed {
  $class: string;
  saved: unknown;
}

function refuse(what: string, field: unknown): never {
  const where = typeof field === 'string' ? `, in the field "${field}"` : '';
  throw new TypeError(`State must be data, but it holds ${what}${where}.`);
}

/**
 * A deep copy in which shared and circular references stay so. It works from a list, so no chain of
 * references is too long for it. Packing turns instances into data, and unpacking turns them back.
 */
export function copyGraph<Graph>(root: Graph, direction: 'pack' | 'unpack'): Graph {
  const copies = new Map<object, object>();
  /** Pairs of an original and its copy, whose contents are yet to be copied. */
  const unfilled: object[] = [];
  const loads: (() => void)[] = [];

  function queued<Copy extends object>(original: Copy, copy = original): Copy {
    unfilled.push(original, copy);
    return copy;
  }

  function unpack({ $class, saved }: Packed): object {
    const type = classesByName.get($class) ?? refuse(`the unknown class ${$class}`, undefined);
    const instance = type.create(saved);
    const holder = queued({ saved });
    loads.push(() => type.load(instance, holder.saved));
    return instance;
  }

  function copyView(view: ArrayBufferView & { length?: number }): object {
    const buffer = copyOf(view.buffer, undefined) as ArrayBufferLike;
    return new (view.constructor as ViewType)(
      buffer,
      view.byteOffset,
      view.length ?? view.byteLength,
    );
  }

  function startCopy(value: object, field: unknown): object {
    const prototype: unknown = Object.getPrototypeOf(value);
    if (prototype === Object.prototype || prototype === null)
      return direction === 'unpack' && '$class' in value
        ? unpack(value as Packed)
        : queued({ ...value });
    if (Array.isArray(value)) return queued(value.slice());
    if (prototype === Map.prototype) return queued(value, new Map());
    if (prototype === Set.prototype) return queued(value, new Set());
    const type = classesByPrototype.get(prototype);
    if (type) return queued({ $class: type.name, saved: type.save(value) } satisfies Packed);
    if (ArrayBuffer.isView(value)) return copyView(value);
    if (value instanceof ArrayBuffer) return value.slice(0);
    return refuse(`an instance of ${value.constructor.name} (see defineStateClass)`, field);
  }

  function copyOf(value: unknown, field: unknown): unknown {
    if (typeof value === 'function' || typeof value === 'symbol')
      refuse(`a ${typeof value}`, field);
    if (typeof value !== 'object' || value === null) return value;
    let copy = copies.get(value);
    if (!copy) copies.set(value, (copy = startCopy(value, field)));
    return copy;
  }

  function fill(copy: object, original: object): void {
    if (Array.isArray(copy)) for (let i = 0; i < copy.length; i++) copy[i] = copyOf(copy[i], i);
    else if (copy instanceof Map)
      (original as typeof copy).forEach((value, key) =>
        copy.set(copyOf(key, undefined), copyOf(value, key)),
      );
    else if (copy instanceof Set)
      (original as typeof copy).forEach((item) => copy.add(copyOf(item, undefined)));
    else {
      const fields = copy as Fields;
      for (const name in fields) {
        const value = fields[name];
        if (typeof value !== 'number' && typeof value !== 'string')
          fields[name] = copyOf(value, name);
      }
    }
  }

  const result = copyOf(root, undefined) as Graph;
  while (unfilled.length > 0) fill(unfilled.pop()!, unfilled.pop()!);
  // The innermost first, as an instance may read those that it holds.
  for (const load of loads.reverse()) load();
  return result;
}
