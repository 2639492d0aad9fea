// The order of the game's folders, and the doors through which other folders are entered.

import { dirname, join, sep } from 'node:path';

/** Each may import those before it. The files at the top of `src/game` come last, but for `BASE`. */
const ORDER = [
  'catalog',
  'ship',
  'sector',
  'world',
  'horde',
  'combat',
  'dust',
  'threats',
  'loot',
  'director',
  'enemies',
  'weapons',
  'bosses',
  'progress',
  'sites',
  'missions',
  'cards',
  'run',
]
  .map((system) => `game/${system}/`)
  .concat('content/');
const ABOVE = /^game\/(autopilot\/|career\/|[^/]+$)/;
const BASE = /^game\/(lists|state|timers|vocabulary)\.ts$/;
const LOOK = /^content\/(.*\/)?(looks?|art)\.ts$/;

/** Undefined for a file that has no place in the order. */
function rankOf(path) {
  if (BASE.test(path)) return -1;
  if (ABOVE.test(path)) return ORDER.length;
  const rank = ORDER.findIndex((folder) => path.startsWith(folder));
  return rank < 0 ? undefined : rank;
}

const inSource = (path) => path.split(sep).join('/').split('/src/').at(-1);

function faultOf(from, to, isTypeOnly) {
  const isRule = /^(game|content)\//.test(from) && !LOOK.test(from);
  if (
    /^(game|content|view|ui)\//.test(from) &&
    to.startsWith('engine/') &&
    to !== 'engine/index.ts'
  )
    return 'Starwake is built on the public surface: import engine/index.ts.';
  if (
    to.startsWith('game/horde/') &&
    !from.startsWith('game/horde/') &&
    to !== 'game/horde/index.ts'
  )
    return 'The horde is entered through its index.';
  if (isRule && (LOOK.test(to) || /^(view|gpu)\//.test(to)))
    return 'Rules import no art, so that a headless run loads none.';
  if (!isRule) return undefined;
  if (rankOf(from) === undefined) return 'Give this folder its place in scripts/lint-layers.js.';
  // An interface may name the types that its implementers are handed.
  if (isTypeOnly && from.startsWith('game/catalog/') && to.startsWith('game/')) return undefined;
  return rankOf(to) > rankOf(from)
    ? `${from} is below ${to}. See the order in docs/architecture.md.`
    : undefined;
}

export const layers = {
  create(context) {
    const check = ({ source, importKind }) => {
      if (!source?.value?.startsWith('.')) return;
      const to = inSource(join(dirname(context.filename), source.value));
      const message = faultOf(inSource(context.filename), to, importKind === 'type');
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
