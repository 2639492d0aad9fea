// Even naming `localStorage` throws where storage is blocked, as in a sandboxed frame.

/** A stored on-or-off setting; null if it was never stored or storage is blocked. */
export function loadFlag(key: string): boolean | null {
  try {
    const stored = localStorage.getItem(key);
    return stored === null ? null : stored === '1';
  } catch {
    return null;
  }
}

/** Stores an on-or-off setting. Returns false if storage is blocked or full. */
export function saveFlag(key: string, on: boolean): boolean {
  try {
    localStorage.setItem(key, on ? '1' : '0');
    return true;
  } catch {
    return false;
  }
}
