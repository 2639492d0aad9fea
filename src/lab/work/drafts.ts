// Every edited effect is kept in IndexedDB. Images have keys of their own, so an edit does not rewrite them.

import { createStore, delMany, entries, get, setMany } from 'idb-keyval';
import * as v from 'valibot';
import type { LabImages } from './images.ts';
import { SCENE_SCHEMA } from './scene.ts';
import { checkPiece, newId, type Work } from './work.ts';

/** The key of the unedited effect that was last looked at. */
const BROWSING = 'browsing';
const imagesKey = (key: string): string => `${key}/images`;

type Stored = Omit<Work, 'images'> & { savedAt: number };

/** What this tab knows to be stored for a work. */
interface Known {
  key: string;
  savedAt: number;
  images: LabImages;
}

/** The user's own effects. */
export class Drafts {
  /** The latest first. */
  list: Work[] = [];
  readonly #store = createStore('starwake-lab', 'drafts');
  readonly #known = new Map<string, Known>();
  readonly #waiting = new Map<string, Work>();
  readonly #onFailure: () => void;
  #writing = Promise.resolve();

  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  /** Reads them all, and returns the work that was last in hand. One that cannot be read stays stored. */
  async load(): Promise<Work | undefined> {
    const all = new Map(await this.#read());
    const works = [...all].flatMap(([key, record]) => {
      try {
        const { effect, scene, savedAt } = record as Stored;
        const images = all.get(imagesKey(key)) as LabImages;
        checkPiece({ effect, images });
        this.#known.set(key, { key, savedAt, images });
        const id = key === BROWSING ? undefined : key;
        return [{ savedAt, work: { id, effect, images, scene: v.parse(SCENE_SCHEMA, scene) } }];
      } catch {
        return [];
      }
    });
    const latest = works.sort((a, b) => b.savedAt - a.savedAt).map(({ work }) => work);
    this.list = latest.filter(({ id }) => id);
    return latest[0];
  }

  /** Stores a work. Edits that come while one is being written are stored together after it. */
  keep(work: Work): Promise<void> {
    const { id = BROWSING } = work;
    const at = this.list.findIndex((each) => each.id === id);
    if (work.id) this.list = at < 0 ? [work, ...this.list] : this.list.with(at, work);
    this.#waiting.set(id, work);
    return this.#queue(() => this.#write(id));
  }

  remove(id: string): Promise<void> {
    this.list = this.list.filter((work) => work.id !== id);
    this.#waiting.delete(id);
    return this.#queue(async () => {
      const key = this.#known.get(id)?.key ?? id;
      this.#known.delete(id);
      await delMany([key, imagesKey(key)], this.#store);
    });
  }

  async #read(): Promise<[string, unknown][]> {
    try {
      return await entries<string, unknown>(this.#store);
    } catch {
      this.#onFailure();
      return [];
    }
  }

  #queue(task: () => Promise<void>): Promise<void> {
    return (this.#writing = this.#writing.then(task).catch(this.#onFailure));
  }

  async #write(id: string): Promise<void> {
    const work = this.#waiting.get(id);
    if (!work) return;
    this.#waiting.delete(id);
    const known = this.#known.get(id);
    const stored = known && (await get<Stored>(known.key, this.#store));
    const isAsLeft = !!stored && stored.savedAt === known.savedAt;
    // Another tab has changed this draft, so each goes on with a copy of its own.
    const key = stored && !isAsLeft && work.id ? newId() : (known?.key ?? id);
    const { effect, scene, images } = work;
    // Always later than the last, so that no change is mistaken for none.
    const savedAt = Math.max(Date.now(), (stored?.savedAt ?? 0) + 1);
    const records: [string, unknown][] = [[key, { effect, scene, savedAt }]];
    if (!isAsLeft || known.images !== images) records.push([imagesKey(key), images]);
    await setMany(records, this.#store);
    this.#known.set(id, { key, savedAt, images });
  }
}
