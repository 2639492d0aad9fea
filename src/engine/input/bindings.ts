import { validate } from '../core/misuse.ts';

/**
 * The names of a game's own buttons, for `bindings` and `rebind`:
 * `declare module 'starwake/engine' { interface Buttons { fire: true } }`.
 */
export interface Buttons {}

/** Something that a key can be bound to. */
export type KeyAction = keyof (Record<'up' | 'left' | 'down' | 'right' | 'boost' | 'pause', true> &
  Buttons);

/** The keys of each action. No key has two actions. */
export type Bindings = Record<KeyAction, string[]>;

/** Physical positions (`KeyboardEvent.code`), so that the cluster is under the left hand on any layout. */
export const DEFAULT_BINDINGS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  boost: ['Space', 'ShiftLeft'],
  pause: ['KeyP'],
} as Bindings;

/** Every action, in the order in which a player is shown them. */
export const KEY_ACTIONS = Object.keys(DEFAULT_BINDINGS) as KeyAction[];

/** The menus, the browser and the system need the other keys. */
const BINDABLE =
  /^(Key[A-Z]|Digit\d|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal)|Arrow(Up|Down|Left|Right)|Space|ShiftLeft|Backquote|Minus|Equal|Bracket(Left|Right)|Backslash|Semicolon|Quote|Comma|Period|Slash|Intl(Backslash|Ro|Yen)|Backspace|Insert|Delete|Home|End)$/;

/** The bindings in force. */
export let bindings: Bindings = { ...DEFAULT_BINDINGS };

/** Adds an action to some bindings, taking its keys or buttons from any action that has them. */
export function withAction<Code>(
  among: Record<KeyAction, Code[]>,
  action: KeyAction,
  codes: readonly Code[],
): Record<KeyAction, Code[]> {
  const others = Object.entries(among).map(([name, held]) => [
    name,
    held.filter((code) => !codes.includes(code)),
  ]);
  return { ...Object.fromEntries(others), [action]: [...codes] };
}

/** Bindings in which each action that they lack, as stored ones may, has its default. */
export function withDefaults<Code>(
  given: Record<KeyAction, Code[]>,
  defaults: Record<KeyAction, Code[]>,
): Record<KeyAction, Code[]> {
  const lacking = KEY_ACTIONS.filter((action) => !(action in given));
  return lacking.reduce((all, action) => withAction(all, action, defaults[action]), given);
}

/** Puts bindings in force. */
export function setBindings(next: Bindings): void {
  bindings = withDefaults(next, DEFAULT_BINDINGS);
}

/** The code by which a key is bound. The two Shift keys count as one. */
export function bindingCode(code: string): string {
  return code === 'ShiftRight' ? 'ShiftLeft' : code;
}

/** Whether a binding code may be given an action. */
export function isBindable(code: string): boolean {
  return BINDABLE.test(code);
}

/** The action that has this key or button among some bindings, if any. */
export function actionAmong<Code>(
  among: Record<KeyAction, Code[]>,
  code: Code,
): KeyAction | undefined {
  return KEY_ACTIONS.find((action) => among[action].includes(code));
}

/** The action that a key has, if any. */
export function actionOf(code: string, among = bindings): KeyAction | undefined {
  return actionAmong(among, bindingCode(code));
}

/** Key or pad bindings with `code` in one slot. A slot that had it gets the displaced one, so none is left empty. */
export function rebind<Code extends string | number>(
  from: Record<KeyAction, Code[]>,
  action: KeyAction,
  slot: number,
  code: Code,
): Record<KeyAction, Code[]> {
  const displaced = from[action]?.[slot];
  validate(
    displaced !== undefined,
    `rebind was given a slot that ${action} does not have: ${slot}.`,
  );
  const swap = (old: Code): Code => (old === code ? displaced! : old === displaced ? code : old);
  const swapped = { ...from };
  for (const each of KEY_ACTIONS) swapped[each] = from[each].map(swap);
  return swapped;
}
