type LayoutNavigator = Navigator & {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
};

/** Keys that print nothing, and the signs of a US keyboard, for as long as the layout is unknown. */
const NAMES: Partial<Record<string, string>> = {
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
};

/** The digit row of a French keyboard prints other signs first, but its keys still bear the digits. */
const SAME_EVERYWHERE = /^(Digit|Numpad|Space)/;

const printed = new Map<string, string>();

/** What is written on the key at a physical position, as far as the layout is known. */
export function keyLabel(code: string): string {
  return (
    printed.get(code) ??
    NAMES[code] ??
    code.replace(/^(Key|Digit|Arrow)/, '').replace('Numpad', 'Num ')
  );
}

/** Learns the layout from the browser where it tells, and else from each key pressed. */
export function watchKeyLabels(onLearned: () => void): void {
  const learn = (key: string, code: string): void => {
    const upper = key.toUpperCase();
    const label = upper.length === 1 ? upper : key;
    if (key.length !== 1 || SAME_EVERYWHERE.test(code) || label === keyLabel(code)) return;
    printed.set(code, label);
    onLearned();
  };
  // The browser refuses the map to an iframe.
  (navigator as LayoutNavigator).keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(learn),
    () => {},
  );
  window.addEventListener(
    'keydown',
    ({ key, code, shiftKey, altKey, ctrlKey, metaKey }) => {
      if (!(shiftKey || altKey || ctrlKey || metaKey)) learn(key, code);
    },
    { capture: true },
  );
}
