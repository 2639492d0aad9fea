import { createStore, delMany, get, keys, promisifyRequest } from 'idb-keyval';
import { diagEvent } from '../../engine/diag/index.ts';
import type { Snapshot } from '../../engine/run/snapshot.ts';

/** What IndexedDB holds under a run's id. The stamp ties it to a checkpoint in the profile. */
interface Entry {
  stamp: string;
  snapshot: Snapshot;
}

/** A database that has not answered by now counts as empty, so that Continue always goes on. */
const READ_LIMIT_MS = 5000;

const noteFailure = (error: unknown): undefined => {
  diagEvent(`IndexedDB failed: ${String(error)}`);
  return undefined;
};

/** The exact state of each saved run. Where IndexedDB fails, the latest lasts as long as the page. */
export class Snapshots {
  readonly #database = createStore('starwake', 'snapshots');
  #latest: Entry | undefined;

  /** Keeps a snapshot in this page alone. */
  hold(stamp: string, snapshot: Snapshot): void {
    this.#latest = { stamp, snapshot };
  }

  /** Stores the snapshot last held as a run's, in place of the one before. */
  async store(id: string): Promise<void> {
    const entry = this.#latest;
    try {
      await this.#database('readwrite', (table) => {
        table.put(entry, id);
        // Left to commit by itself, a write is dropped if the page closes before its answer comes.
        table.transaction.commit();
        return promisifyRequest(table.transaction);
      });
    } catch (error) {
      noteFailure(error);
    }
  }

  /** A run's snapshot, if it has one of these stamps. It may be damaged, or of another build. */
  async find(id: string, stamps: string[]): Promise<Snapshot | undefined> {
    if (stamps.length === 0) return undefined;
    if (this.#latest?.stamp !== stamps[0]) {
      const limit = new Promise<undefined>((resolve) => setTimeout(resolve, READ_LIMIT_MS));
      const entry = await Promise.race([this.#read(id).catch(noteFailure), limit]);
      if (!entry || !stamps.includes(entry.stamp)) return undefined;
      this.#latest = entry;
    }
    return this.#latest?.snapshot;
  }

  /** Deletes the snapshots of all runs but those that `isSaved`. */
  async prune(isSaved: (id: string) => boolean): Promise<void> {
    try {
      const ids = await keys<string>(this.#database);
      await delMany(
        ids.filter((id) => !isSaved(id)),
        this.#database,
      );
    } catch (error) {
      noteFailure(error);
    }
  }

  async #read(id: string): Promise<Entry | undefined> {
    return get<Entry>(id, this.#database);
  }
}
