import fc from 'fast-check';
import { beforeEach, expect, it, vi } from 'vitest';
import { eventLog } from '../../../src/engine/core/log.ts';
import { Sig, type SignalContext } from '../../../src/engine/index.ts';
import { SEEDED } from '../support.ts';

declare module '../../../src/engine/index.ts' {
  interface Signals {
    ping: true;
    pong: true;
  }
}

type Name = 'ping' | 'pong';
type Listener = (context: SignalContext) => void;

beforeEach(() => Sig.clear());

it('gives a listener the whole payload, with defaults for what is left out', () => {
  const seen: SignalContext[] = [];
  Sig.on('ping', (context) => seen.push({ ...context }));
  Sig.fire('ping', 1, 2, 3, 4, 'five');
  Sig.fire('ping');
  expect(seen).toEqual([
    { name: 'ping', uid1: 1, uid2: 2, num1: 3, num2: 4, str1: 'five' },
    { name: 'ping', uid1: 0, uid2: 0, num1: 0, num2: 0, str1: '' },
  ]);
});

it('runs higher priorities first, and equal ones in the order of subscription', () => {
  let order = '';
  Sig.on('ping', () => (order += 'd'), -1);
  Sig.on('ping', () => (order += 'b'));
  Sig.on('ping', () => (order += 'c'));
  Sig.on('ping', () => (order += 'a'), 5);
  Sig.fire('ping');
  expect(order).toBe('abcd');
});

it('knows whether anything listens', () => {
  const listener = vi.fn();
  Sig.on('ping', listener);
  expect([Sig.has('ping'), Sig.has('pong')]).toEqual([true, false]);
  Sig.off('ping', listener);
  Sig.fire('ping');
  expect(Sig.has('ping')).toBe(false);
  expect(listener).not.toHaveBeenCalled();
});

it('drops the ninth nested fire', () => {
  const echo = vi.fn(() => Sig.fire('ping'));
  Sig.on('ping', echo);
  Sig.fire('ping');
  expect(echo).toHaveBeenCalledTimes(8);
});

it('reaches every listener before it throws the first error', () => {
  const last = vi.fn();
  for (const message of ['first', 'second'])
    Sig.on('ping', () => {
      throw new Error(message);
    });
  Sig.on('ping', last);
  expect(() => Sig.fire('ping')).toThrow('first');
  expect(last).toHaveBeenCalledOnce();
});

interface Bus {
  on(name: Name, listener: Listener, priority: number): void;
  off(name: Name, listener: Listener): void;
  fire(name: Name, uid1: number): void;
  clear(): void;
}

/** A bus that shares nothing: a new list and a new payload for every call. */
function makeModel(): Bus {
  let rows: { name: Name; listener: Listener; priority: number }[] = [];
  let depth = 0;
  return {
    on: (name, listener, priority) => void rows.push({ name, listener, priority }),
    off(name, listener) {
      rows = rows.filter((row) => row.name !== name || row.listener !== listener);
    },
    clear: () => void (rows = []),
    fire(name, uid1) {
      if (depth === 8) return;
      const due = rows.filter((row) => row.name === name).sort((a, b) => b.priority - a.priority);
      const errors: unknown[] = [];
      depth++;
      for (const row of due) {
        try {
          if (rows.includes(row)) row.listener({ name, uid1, uid2: 0, num1: 0, num2: 0, str1: '' });
        } catch (error) {
          errors.push(error);
        }
      }
      depth--;
      if (errors.length > 0) throw errors[0];
    },
  };
}

interface Action {
  verb: 'on' | 'off' | 'fire' | 'throw' | 'scribble' | 'clear';
  name: Name;
  listener: number;
  priority: number;
}

const LISTENERS = 4;
/** Listeners that both subscribe and fire would otherwise multiply without end. */
const MAX_CALLS = 150;

/** Plays the actions on a bus whose listeners each play a script. Returns all that was seen. */
function trace(bus: Bus, scripts: Action[][], actions: Action[]): string[] {
  const seen: string[] = [];
  let serial = 0;
  let calls = 0;
  const act = ({ verb, name, listener, priority }: Action, context?: SignalContext) => {
    if (verb === 'on') bus.on(name, listeners[listener]!, priority);
    if (verb === 'off') bus.off(name, listeners[listener]!);
    if (verb === 'fire') bus.fire(name, ++serial);
    if (verb === 'clear') bus.clear();
    if (verb === 'scribble' && context) context.uid1 = -1;
    if (verb === 'throw') throw new Error(String(++serial));
  };
  const listeners = scripts.map((script, id): Listener => (context) => {
    seen.push(`${id} hears ${context.name} ${context.uid1}`);
    if (++calls < MAX_CALLS) for (const action of script) act(action, context);
    seen.push(`${id} still has ${context.name} ${context.uid1}`);
  });
  for (const action of actions) {
    try {
      act(action);
    } catch (error) {
      seen.push(String(error));
    }
  }
  return seen;
}

it('agrees with a naive bus, whatever its listeners do while it fires', () => {
  const action = (...verbs: Action['verb'][]) =>
    fc.record({
      verb: fc.constantFrom(...verbs),
      name: fc.constantFrom('ping', 'pong'),
      listener: fc.nat(LISTENERS - 1),
      priority: fc.nat(2),
    });
  const script = fc.array(
    action('fire', 'fire', 'fire', 'on', 'off', 'throw', 'scribble', 'clear'),
    { maxLength: 3 },
  );
  const property = fc.property(
    fc.array(script, { minLength: LISTENERS, maxLength: LISTENERS }),
    fc.array(action('on', 'on', 'fire', 'fire', 'off'), { minLength: 10, maxLength: 25 }),
    (scripts, actions) => {
      Sig.clear();
      expect(trace(Sig, scripts, actions)).toEqual(trace(makeModel(), scripts, actions));
    },
  );
  fc.assert(property, SEEDED);
});

it('logs a fire that it drops for depth', () => {
  Sig.on('boost_started', () => Sig.fire('boost_started'));
  Sig.fire('boost_started');
  expect(eventLog.at(-1)!.message).toMatch(/^Dropped the signal boost_started/);
});
