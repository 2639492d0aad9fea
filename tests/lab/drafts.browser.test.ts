import { clear, createStore, set } from 'idb-keyval';
import { afterEach, expect, it, vi } from 'vitest';
import { Drafts } from '../../src/lab/work/drafts.ts';
import { toWork, type Work } from '../../src/lab/work/work.ts';

const store = createStore('starwake-lab', 'drafts');
const IMAGES = { dot: { src: 'data:image/png;base64,AAAA' } };

const draft = (name: string, id?: string): Work => ({
  ...toWork({ version: 1, name, emitters: [{ life: 1 }] }, IMAGES),
  id,
});

async function openTab(onFailure = () => expect.unreachable() as void) {
  const drafts = new Drafts(onFailure);
  const last = await drafts.load();
  return { drafts, last, names: drafts.list.map(({ effect }) => effect.name!).sort() };
}

afterEach(async () => {
  vi.restoreAllMocks();
  await clear(store);
});

it('keeps the last of quick edits, with its images, and lists only what was edited', async () => {
  const { drafts } = await openTab();
  await Promise.all(['a', 'b', 'c'].map((name) => drafts.keep(draft(name, 'one'))));
  expect((await openTab()).last).toEqual(draft('c', 'one'));
  await drafts.keep(draft('from the gallery'));
  expect((await openTab()).names).toEqual(['c']);
});

it('gives each of two tabs its own copy of a draft that both change', async () => {
  const first = await openTab();
  await first.drafts.keep(draft('shared', 'one'));
  const second = await openTab();
  await first.drafts.keep(draft('first', 'one'));
  await second.drafts.keep(draft('second', 'one'));
  await second.drafts.keep(draft('second again', 'one'));
  const { names, drafts } = await openTab();
  expect(names).toEqual(['first', 'second again']);
  expect(drafts.list.map(({ images }) => images)).toEqual([IMAGES, IMAGES]);
});

it('stores a deleted draft whole when it comes back, and passes over one that is corrupt', async () => {
  await set('bad', { effect: 7 }, store);
  const { drafts } = await openTab();
  await drafts.keep(draft('mine', 'one'));
  await drafts.remove('one');
  expect((await openTab()).names).toEqual([]);
  await drafts.keep(draft('mine', 'one'));
  expect((await openTab()).last).toEqual(draft('mine', 'one'));
});

it('tells of full storage, and stores all of a draft once there is room', async () => {
  const onFailure = vi.fn();
  const { drafts } = await openTab(onFailure);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await drafts.keep(draft('a', 'one'));
  expect(onFailure).toHaveBeenCalledOnce();
  await drafts.keep(draft('b', 'one'));
  expect((await openTab()).last).toEqual(draft('b', 'one'));
});
