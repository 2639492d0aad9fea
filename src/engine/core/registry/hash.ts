import { hashText } from '../math/hash-text.ts';
import { classesByPrototype } from './classes.ts';

/** What lies deeper than this is hashed afterwards, so that no chain of references overflows the stack. */
const MAX_DEPTH = 100;

const bytes = new DataView(new ArrayBuffer(8));

/** Folds 32 bits into a hash. */
export function mixWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Folds a number into a hash. */
export function mixNumber(hash: number, value: number): number {
  // Adding zero turns -0 into 0. A NaN's bits differ between engines.
  bytes.setFloat64(0, Number.isNaN(value) ? -Number.MAX_VALUE : value + 0);
  return mixWord(mixWord(hash, bytes.getInt32(0)), bytes.getInt32(4));
}

/** A hash of data by its contents. Of a list longer than `mostItems`, it reads an even sample. */
export function hashGraph(root: unknown, mostItems: number): number {
  /** Each object's hash; until that is known, the order in which it was met. */
  const known = new Map<object, number>();
  const texts = new Map<string, number>();
  const deep: object[] = [];

  function ofText(text: string): number {
    let hash = texts.get(text);
    if (hash === undefined) texts.set(text, (hash = hashText(text) | 0));
    return hash;
  }

  function ofList(items: ArrayLike<unknown>, depth: number): number {
    const stride = Math.max(1, Math.ceil(items.length / mostItems));
    let hash = mixWord(1, items.length + 2);
    for (let i = 0; i < items.length; i += stride) hash = mix(hash, items[i], depth);
    return hash;
  }

  /** A sum, so that the order of the fields does not matter; nor does one that is undefined. */
  function ofFields(fields: Record<string, unknown>, depth: number): number {
    let sum = 0;
    for (const name in fields) {
      const value = fields[name];
      if (value !== undefined) sum = (sum + mix(ofText(name), value, depth)) | 0;
    }
    return sum;
  }

  function ofObject(value: object, depth: number): number {
    if (Array.isArray(value)) return ofList(value, depth);
    if (value instanceof Set || value instanceof Map) return ofList([...value], depth);
    if (value instanceof ArrayBuffer) return ofList(new Uint8Array(value), depth);
    if (value instanceof DataView) return mix(1, value.buffer, depth);
    if (ArrayBuffer.isView(value)) return ofList(value as Uint8Array, depth);
    const type = classesByPrototype.get(Object.getPrototypeOf(value));
    if (type?.hash) return mix(1, type.hash(value), depth);
    return ofFields(value as Record<string, unknown>, depth);
  }

  function mix(hash: number, value: unknown, depth: number): number {
    if (typeof value === 'number') return mixNumber(hash, value);
    if (typeof value !== 'object' || value === null) return mixWord(hash, ofText(String(value)));
    if (!known.has(value)) {
      known.set(value, known.size);
      if (depth === MAX_DEPTH) deep.push(value);
      else known.set(value, ofObject(value, depth + 1));
    }
    return mixWord(hash, known.get(value)!);
  }

  let hash = mix(1, root, 0);
  for (const value of deep) hash = mixWord(hash, ofObject(value, 0));
  return hash;
}
