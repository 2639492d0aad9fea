import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { expect, it } from 'vitest';
import { ARSENAL, ARTIFACTS, BOSSES, HULLS, MISSIONS, MODES } from '../../src/content/index.ts';
import {
  checkCapture,
  game,
  getCapture,
  hashState,
  loadState,
  mulberry32,
  saveState,
  ship,
  world,
} from '../../src/engine/index.ts';
import { Physics } from '../../src/engine/physics/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { currentGoal } from '../../src/game/run/orders.ts';
import { voyage } from '../../src/game/state.ts';
import { makeSolid } from '../../src/game/world/chunks.ts';
import { arm, launch, moveTo, runAt, take, toughen } from './harness.ts';
import { flyTo, type Leg, outcome } from './resume.ts';
import { finishSector, sealArena } from './voyage.ts';

const rng = mulberry32(17);
const inTurn = <Item>(items: Item[]) => {
  let next = 0;
  return () => items[next++ % items.length]!;
};
const [nextHull, nextWeapon, nextArtifact] = [
  inTurn(idsOf(HULLS)),
  inTurn(idsOf(ARSENAL)),
  inTurn(idsOf(ARTIFACTS)),
];

/** Between them the runs hold every weapon and every artifact, taken in mid-sector. */
function equip(): void {
  for (let i = 0; i < 2; i++) {
    arm(nextWeapon());
    take('artifact', nextArtifact());
  }
}

const SETUPS: (() => void)[] = [
  ...idsOf(MODES).map((mode) => () => launch({ seed: mode, mode, hull: nextHull() })),
  ...idsOf(MISSIONS).map((type) => () => {
    launch(runAt(2, { seed: type, hull: nextHull() }), { missions: [{ type, reward: 'refit' }] });
    toughen();
    const { x, y } = currentGoal()!;
    moveTo({ x: x + 200, y });
  }),
  ...idsOf(BOSSES).map((boss) => () => {
    launch(runAt(3, { seed: boss, hull: nextHull() }), { boss });
    toughen();
    sealArena().hp *= 0.3;
  }),
];

it('a run saved at any step reaches the same end in a fresh process, in every mode, mission and boss fight', () => {
  const legs: Leg[] = [];
  const outcomes: string[] = [];
  function record(steps: number): void {
    const end = game._simFrame + steps;
    for (let i = 0; i < 2; i++) {
      flyTo(game._simFrame + Math.floor(rng() * 0.4 * steps));
      legs.push({ snapshot: saveState(), end });
    }
    flyTo(end);
    outcomes.push(outcome(), outcome());
  }
  for (const setUp of SETUPS) {
    setUp();
    equip();
    record(600);
  }

  // Saved on a card screen, and played on through the portal.
  launch({ seed: 'portal' });
  finishSector();
  moveTo(game.portal!);
  game.xp += 100;
  flyTo(game._simFrame + 1);
  expect(game.phase).toBe('levelup');
  legs.push({ snapshot: saveState(), end: 400 });
  flyTo(400);
  expect(voyage().sector).toBe(2);
  outcomes.push(outcome());

  // In reverse, so that anything which a run leaves outside the registry meets another run there.
  const printed = execFileSync(
    process.execPath,
    ['--import', 'tsx', join(import.meta.dirname, 'resume.ts')],
    {
      input: serialize(legs.toReversed()),
      encoding: 'utf8',
    },
  );
  expect(printed.trim().split('\n').toReversed()).toEqual(outcomes);
}, 120_000);

it('the capture of a resumed run replays from its very start', () => {
  launch({ seed: 'capture' });
  flyTo(400);
  const snapshot = structuredClone(saveState());
  launch({ seed: 'another' });
  loadState(snapshot);
  flyTo(800);
  expect(checkCapture(getCapture()!)).toMatchObject({ outcome: 'matched', step: 800 });
});

it('the hash notices a physics world that was rebuilt from the same rocks', () => {
  launch({ seed: 'rocks' });
  flyTo(10);
  const before = hashState();
  Physics.open(ship);
  makeSolid(world);
  expect(hashState()).not.toBe(before);
});

/** What the rules keep at the top of a module without registering it, and why that is sound. */
const NOT_STATE = {
  'written before it is read, within one call':
    'before budget commanded dead events fan flow found from helm nearby neighbours origin patients radiant seen senses struck thing',
  'derived from state, and refilled when that changes': 'cells filled',
  'functions that are made once, and keep only their arguments':
    'addFlat addShare flyMote flyRiposte',
  'set once, as the modules load': 'catalog columnsMade ownLists',
  'the columns, which the slice "bodies" saves': 'chaseSpeed',
};

it('the rules keep nothing in a module but constants, registered state and known scratch space', () => {
  const sources = ['src/game', 'src/content'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.ts') && !/\b(looks?|art)\.ts$/.test(path))
      .map((path) => readFileSync(join(folder, path), 'utf8'))
      // Schemas check what comes from outside, and take no part in a step.
      .filter((source) => !source.includes("from 'valibot'")),
  );
  const isFunction = /^(: [^=]+)? = (<[^(]+>)?\([^;]*?=>/;
  const isSound = /^: \w+(Def|Rules)\b|^(: [^=]+)? = define(State|Features)\b/;
  const kept = sources.flatMap((source) =>
    [...source.matchAll(/^(?:export )?(const|let|var) (\w+)([^;]*)/gm)]
      .filter(([, keyword, name, rest]) => {
        if (keyword !== 'const') return true;
        if (name !== name!.toUpperCase()) return !isFunction.test(rest!) && !isSound.test(rest!);
        const written = `\\b${name}[\\w.]*( [-+*/|&?]*= |\\+\\+|--|\\.(push|pop|shift|splice|set|add|delete|clear)\\()`;
        return new RegExp(`(?<!const )${written}`).test(source);
      })
      .map(([, , name]) => name!),
  );
  expect(new Set(kept)).toEqual(new Set(Object.values(NOT_STATE).join(' ').split(' ')));
});
