// Even naming `localStorage` throws where storage is blocked, as in a sandboxed frame.

/** The text under a key; null if there is none or storage is blocked. */
export function loadText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Stores a text, or with null removes it. Returns false if storage is blocked or full. */
export function saveText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** A stored on-or-off setting; null if it was never stored or storage is blocked. */
export function loadFlag(key: string): boolean | null {
  const stored = loadText(key);
  return stored === null ? null : stored === '1';
}

/** Stores an on-or-off setting. Returns false if storage is blocked or full. */
export function saveFlag(key: string, on: boolean): boolean {
  return saveText(key, on ? '1' : '0');
}
