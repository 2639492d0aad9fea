import { hashText } from './math/index.ts';
import { Modifiers } from './modifiers.ts';
import { game, ship, world } from './state/index.ts';

/** Fields that follow the wall clock or the display, and that no rule reads. */
const UNHASHED = new Set([
  'phase',
  'wallTime',
  'uiTime',
  'timeDilation',
  'levelSpeedMult',
  'juiceDilation',
  '_dt',
  '_rawDt',
  '_stepsThisFrame',
  '_alpha',
  '_hitFreezeTimer',
  '_invertScreenTimer',
  '_recentFreezes',
  '_invulnWallTime',
  'particles',
  'damageNumbers',
]);

const bytes = new DataView(new ArrayBuffer(8));

function mixWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mix(hash: number, value: unknown): number {
  if (typeof value === 'number') {
    // Adding zero turns -0 into 0.
    bytes.setFloat64(0, value + 0);
    return mixWord(mixWord(hash, bytes.getInt32(0)), bytes.getInt32(4));
  }
  if (typeof value !== 'object' || value === null) return mixWord(hash, hashText(String(value)));

  const parts: unknown[] =
    Array.isArray(value) || value instanceof Set || value instanceof Map
      ? [...value]
      : Object.keys(value)
          .sort()
          .filter((key) => !UNHASHED.has(key))
          .map((key) => Reflect.get(value, key));
  return parts.reduce(mix, mixWord(hash, parts.length + 1));
}

/** Eight hex digits that sum up all that the rules read. Equal runs give equal hashes anywhere. */
export function hashState(): string {
  const hash = mix(1, [game, ship, world, Modifiers.dump()]);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
