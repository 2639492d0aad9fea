import { hashText } from './math/index.ts';
import { Modifiers } from './modifiers.ts';
import { game, ship, world } from './state/index.ts';

/** Fields that follow the wall clock or the display. A name is left out at any depth. */
const UNHASHED = new Set([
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
/** The hash of each field's name, or 0 for one that is left out. */
const fieldHashes = new Map<string, number>();

function hashOfField(name: string): number {
  let hash = fieldHashes.get(name);
  if (hash === undefined)
    fieldHashes.set(name, (hash = UNHASHED.has(name) ? 0 : hashText(name) | 1));
  return hash;
}

function mixWord(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mixNumber(hash: number, value: number): number {
  // Adding zero turns -0 into 0. A NaN's bits differ between engines.
  bytes.setFloat64(0, Number.isNaN(value) ? -Number.MAX_VALUE : value + 0);
  return mixWord(mixWord(hash, bytes.getInt32(0)), bytes.getInt32(4));
}

function mixList(hash: number, items: readonly unknown[], mostItems: number): number {
  const stride = Math.max(1, Math.ceil(items.length / mostItems));
  let mixed = mixWord(hash, items.length + 1);
  for (let i = 0; i < items.length; i += stride) mixed = mix(mixed, items[i], mostItems);
  return mixed;
}

/** A sum, so that the order of the fields does not matter; nor does one that is undefined. */
function mixFields(hash: number, fields: Record<string, unknown>, mostItems: number): number {
  let sum = 0;
  for (const name in fields) {
    const value = fields[name];
    const start = hashOfField(name);
    if (start !== 0 && value !== undefined) sum = (sum + mix(start, value, mostItems)) | 0;
  }
  return mixWord(hash, sum);
}

function mix(hash: number, value: unknown, mostItems: number): number {
  if (typeof value === 'number') return mixNumber(hash, value);
  if (typeof value !== 'object' || value === null) return mixWord(hash, hashText(String(value)));
  if (Array.isArray(value)) return mixList(hash, value, mostItems);
  if (value instanceof Set || value instanceof Map) return mixList(hash, [...value], mostItems);
  return mixFields(hash, value as Record<string, unknown>, mostItems);
}

/**
 * Eight hex digits that sum up all that the rules read. Equal runs give equal hashes anywhere. Of a
 * list longer than `mostItems` it takes the length and an even sample, which bounds its cost.
 */
export function hashState(mostItems = Infinity): string {
  // A pause follows the wall clock too, but a boss's `phase` does not.
  const run = { ...game, phase: undefined };
  const hash = mixFields(1, { game: run, ship, world, modifiers: Modifiers.dump() }, mostItems);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function mixPlace(hash: number, body: { x: number; y: number; hp: number }): number {
  return mixNumber(mixNumber(mixNumber(hash, body.x), body.y), body.hp);
}

/** One byte, cheap enough for every step: the ship, the generator, the crowd's size and one enemy. */
export function digestState(): number {
  const { enemies } = world;
  let hash = mixWord(mixPlace(game.rngState, ship), enemies.length);
  hash = mixNumber(mixNumber(mixNumber(hash, ship.vx), ship.vy), ship.heat);
  if (enemies.length > 0) hash = mixPlace(hash, enemies[game._simFrame % enemies.length]!);
  return mixWord(hash, 0) >>> 24;
}
