import { vi } from 'vitest';
import { ProfileStore } from '../../src/ui/profile/store.ts';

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

/** A tab's store, and what it has told the player. */
export function openTab() {
  const told: string[] = [];
  const store = new ProfileStore((news) => told.push(news));
  store.attach();
  return { store, told };
}
