import { beforeEach, expect, it } from 'vitest';
import * as engine from '../../src/engine/index.ts';
import { startRun } from './support.ts';

/** What a caller without types might pass. */
const wrong = (value?: unknown) => value as never;
const modifier = { target: 1, stat: 'thrust', mode: 'flat', value: 1 };
const { Entity, Modifiers, PoolManager, Sig } = engine;

beforeEach(() => void startRun());

it.each<[string, () => unknown, RegExp]>([
  ['rules without a step', () => engine.setRules(wrong({ start() {} })), /start and step/],
  ['a function as a source', () => engine.setInputSource(wrong(() => {})), /function sample/],
  ['a bare seed', () => engine.startNewGame(wrong('seed')), /takes \{ seed \}/],
  ['a command with text', () => engine.sendCommand('pick', wrong('a')), /a number/],
  [
    'a command in a step',
    () => startRun({ step: () => engine.sendCommand('x') }).frame(),
    /inside a step/,
  ],
  [
    'a tick in a step',
    () => startRun({ step: () => engine.gameLoopTick(99) }).frame(),
    /from the rules/,
  ],
  [
    'a slot that an action lacks',
    () => engine.rebind(engine.DEFAULT_BINDINGS, 'pause', 1, 'KeyW'),
    /pause does not have/,
  ],
  ['no listener', () => Sig.on(wrong('hit'), wrong()), /then a function/],
  ['an entity with no object', () => Entity.create('rock', wrong()), /an object/],
  [
    'an entity as a target',
    () => Modifiers.add(wrong({ ...modifier, target: engine.ship })),
    /ship\.eid/,
  ],
  ['an unknown mode', () => Modifiers.add(wrong({ ...modifier, mode: 'add' })), /"flat"/],
  ['a value of NaN', () => Modifiers.add(wrong({ ...modifier, value: NaN })), /is a number/],
  ['no base', () => (Modifiers.markDirty(7), Modifiers.recalc(wrong({ eid: 7 }))), /_base/],
  ['a row with no weight', () => PoolManager.init(wrong([{ poolId: 'a' }])), /weight/],
  ['text as a file', () => engine.readCapture(wrong('{}')), /new Blob/],
  ['writing no capture', () => engine.writeCapture(wrong(null)), /getCapture/],
  ['text as a capture', () => engine.checkCapture(wrong('{}')), /readCapture/],
])('%s is refused, with the cause', async (_, misuse, cause) => {
  await expect(async () => misuse()).rejects.toThrow(cause);
});

it('a refused start leaves the run as it was', () => {
  const hash = engine.hashState();
  expect(() => engine.startNewGame(wrong({}))).toThrow(TypeError);
  expect(engine.hashState()).toBe(hash);
});
