import { diagEvent } from './log.ts';
import { validate } from './misuse.ts';

/**
 * The names of signals. A system adds its own, with a comment on the payload:
 * `declare module 'starwake/engine' { interface Signals { door_opened: true } }`.
 */
export interface Signals {}

/** The name of a declared signal. */
export type SignalName = keyof Signals;

/** A signal's payload. The object is reused: read it during the call, and do not keep it. */
export interface SignalContext {
  name: string;
  uid1: number;
  uid2: number;
  num1: number;
  num2: number;
  str1: string;
}

type Listener = (context: SignalContext) => void;

interface Subscription {
  listener: Listener;
  priority: number;
  active: boolean;
}

const MAX_DEPTH = 8;

/** Lists are replaced, never edited, so a fire in progress keeps walking the one it began with. */
const subscriptions = new Map<string, readonly Subscription[]>();

/** One payload for each depth, so that a nested fire leaves its caller's alone. */
const contexts = Array.from({ length: MAX_DEPTH }, (): SignalContext => ({
  name: '',
  uid1: 0,
  uid2: 0,
  num1: 0,
  num2: 0,
  str1: '',
}));
let depth = 0;

/** Set by each subscription and unsubscription, for the loop to read and to clear. */
export const listeners = { haveChanged: false };

/** The synchronous signal bus for rules. */
export const Sig = {
  /** Subscribes, from the next fire on. Higher priorities run first, equal ones in this order. */
  on(name: SignalName, listener: Listener, priority = 0): void {
    validate(typeof listener === 'function', 'Sig.on takes the name of a signal, then a function.');
    listeners.haveChanged = true;
    const list = [...(subscriptions.get(name) ?? []), { listener, priority, active: true }];
    subscriptions.set(
      name,
      list.sort((a, b) => b.priority - a.priority),
    );
  },

  /** Unsubscribes at once, even from a fire in progress. */
  off(name: SignalName, listener: Listener): void {
    listeners.haveChanged = true;
    const list = subscriptions.get(name) ?? [];
    for (const each of list) if (each.listener === listener) each.active = false;
    subscriptions.set(
      name,
      list.filter((each) => each.active),
    );
  },

  /** Whether anything listens for the signal. */
  has(name: SignalName): boolean {
    return (subscriptions.get(name)?.length ?? 0) > 0;
  },

  /**
   * Calls every listener now. A fire nested more than eight deep is dropped, and logged. A listener
   * that throws does not keep the signal from the rest: the first error is thrown after them.
   */
  fire(name: SignalName, uid1 = 0, uid2 = 0, num1 = 0, num2 = 0, str1 = ''): void {
    const list = subscriptions.get(name);
    const context = contexts[depth];
    if (!list?.length) return;
    if (!context)
      return diagEvent(`Dropped the signal ${String(name)}: fires nest ${MAX_DEPTH} deep`);

    let failure: { error: unknown } | undefined;
    depth++;
    for (const { listener, active } of list) {
      if (!active) continue;
      // Filled for each listener, since the one before may have written to it.
      context.name = name;
      context.uid1 = uid1;
      context.uid2 = uid2;
      context.num1 = num1;
      context.num2 = num2;
      context.str1 = str1;
      try {
        listener(context);
      } catch (error) {
        failure ??= { error };
      }
    }
    depth--;
    if (failure) throw failure.error;
  },

  /** Unsubscribes everything at once. */
  clear(): void {
    for (const list of subscriptions.values()) for (const each of list) each.active = false;
    subscriptions.clear();
  },
};
