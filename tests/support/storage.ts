import { vi } from 'vitest';

/** A stand-in for the browser's storage, which holds `room` characters. */
export function stubStorage(items: Record<string, string> = {}) {
  const storage = { items, room: Infinity };
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => items[key] ?? null,
    removeItem: (key: string) => delete items[key],
    setItem(key: string, text: string) {
      if (Object.values({ ...items, [key]: text }).join('').length > storage.room)
        throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
  });
  return storage;
}

/** Stands in a `localStorage` that refuses every call. */
export function stubBlockedStorage(): void {
  const refuse = () => {
    throw new DOMException('Access is denied', 'SecurityError');
  };
  vi.stubGlobal('localStorage', { getItem: refuse, setItem: refuse });
}
