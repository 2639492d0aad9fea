import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { buyHull, priceOf } from '../../src/game/career/hulls.ts';
import { freshProfile, type Profile } from '../../src/ui/profile/format.ts';
import { ProfileStore } from '../../src/ui/profile/store.ts';
import { stubStorage } from '../support/storage.ts';
import { openTab } from './tab.ts';

const KEY = 'starwake.profile';
const earn = (amount: number) => (profile: Profile) => void (profile.salvage += amount);

afterEach(() => vi.unstubAllGlobals());

it('stores nothing until something changes, and nothing at all unless attached', () => {
  const { items } = stubStorage();
  openTab();
  new ProfileStore(() => {}).update(earn(5));
  expect(items).toEqual({});
});

it('two tabs add to each other’s progress', () => {
  stubStorage();
  const [first, second] = [openTab().store, openTab().store];
  first.update(earn(100));
  second.update(({ settings }) => (settings.musicVolume = 0.5));
  second.update(earn(20));
  first.update(earn(3));
  expect(openTab().store.profile).toMatchObject({ salvage: 123, settings: { musicVolume: 0.5 } });
});

it('two tabs cannot spend the same salvage', () => {
  stubStorage();
  openTab().store.update(earn(priceOf('anvil')));
  const [first, second] = [openTab().store, openTab().store];
  first.update((profile) => buyHull(profile, 'anvil'));
  second.update((profile) => buyHull(profile, 'dart'));
  second.update((profile) => buyHull(profile, 'anvil'));
  expect(second.profile).toMatchObject({ salvage: 0, unlocked: ['anvil'] });
});

it('full storage is said once, and what waited is stored when there is room, beside another tab’s', () => {
  const storage = stubStorage();
  const { store, told } = openTab();
  storage.room = 0;
  store.update(earn(1));
  store.update(earn(10));
  expect([store.profile.salvage, told]).toEqual([11, [expect.stringContaining('not being saved')]]);

  storage.room = Infinity;
  openTab().store.update(earn(100));
  store.update(earn(1000));
  expect(openTab().store.profile.salvage).toBe(1111);
});

it('a write that failed is tried again, with no further change', () => {
  const storage = stubStorage();
  const { store, told } = openTab();
  storage.room = 0;
  store.update(earn(9));
  store.flush();
  storage.room = Infinity;
  store.flush();
  expect([openTab().store.profile.salvage, told.at(-1), told.length]).toEqual([
    9,
    'Progress is being saved again.',
    2,
  ]);
});

it('a bad setting costs only itself, the original is kept, and the player is told once', () => {
  const text = JSON.stringify({
    ...freshProfile(),
    salvage: 9000,
    settings: { frameCap: 144, musicVolume: 0.5 },
  });
  stubStorage({ [KEY]: text });
  const [first, next] = [openTab(), openTab()];
  expect([...first.told, ...next.told]).toEqual([
    expect.stringContaining('without the setting “frameCap”'),
  ]);
  expect(next.store.profile).toMatchObject({
    salvage: 9000,
    settings: { frameCap: null, musicVolume: 0.5 },
  });
  expect(next.store.listKept()).toEqual([text]);
});

it('whatever unreadable text is stored, it is kept to the letter and the player is told once', () => {
  const newer = JSON.stringify({ ...freshProfile(), version: 3 });
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json(), fc.constant(newer)), (text) => {
      stubStorage({ [KEY]: text, [`${KEY}.kept.1`]: 'an earlier one' });
      const { store, told } = openTab();
      store.update(earn(7));
      const next = openTab();
      expect([...told, ...next.told]).toEqual([expect.stringContaining('kept aside')]);
      expect([next.store.listKept(), next.store.profile.salvage]).toEqual([
        ['an earlier one', text],
        7,
      ]);
    }),
    { seed: 1 },
  );
});

it('an unreadable save that there is no room to copy stays where it is', () => {
  const text = 'x'.repeat(5000);
  const storage = stubStorage({ [KEY]: text });
  storage.room = 6000;
  const { store, told } = openTab();
  store.update(earn(7));
  expect([storage.items, told]).toEqual([
    { [KEY]: text },
    [expect.stringContaining('not being saved')],
  ]);
});

it('a save that is damaged while the game is open is kept aside, and the progress stays', () => {
  const { items } = stubStorage();
  const { store } = openTab();
  store.update(earn(50));
  items[KEY] = '{"format":';
  store.update(earn(1));
  expect([store.listKept(), openTab().store.profile.salvage]).toEqual([['{"format":'], 51]);
});
