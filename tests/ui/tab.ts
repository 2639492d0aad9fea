import { ProfileStore } from '../../src/ui/profile/store.ts';

/** A tab's store, and what it has told the player. */
export function openTab() {
  const told: string[] = [];
  const store = new ProfileStore((news) => told.push(news));
  store.attach();
  return { store, told };
}
