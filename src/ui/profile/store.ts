import { loadText, saveText } from '../../engine/index.ts';
import { freshProfile, parseProfile, type Profile, writeProfile } from './format.ts';

const KEY = 'starwake.profile';
const keptKey = (index: number): string => `${KEY}.kept.${index + 1}`;

type Change = (profile: Profile) => void;

/**
 * The profile, and its copy in the browser's storage. Each change is made to what is stored at
 * that moment, so tabs add to each other's progress. Nothing is written before `attach`.
 */
export class ProfileStore {
  #profile = freshProfile();
  /** The stored text as last seen, and what is wrong with it, as the end of a sentence. */
  #text: string | null = null;
  #fault: string | undefined;
  /** Changes that are not stored yet. They are made again on top of what another tab stores. */
  #unsaved: { change: Change; topic?: string }[] = [];
  #isAttached = false;
  #hasWarned = false;
  readonly #listeners: (() => void)[] = [];
  readonly #tell: (news: string) => void;

  /** `tell` gives the player news of the storage. */
  constructor(tell: (news: string) => void) {
    this.#tell = tell;
    this.#read();
  }

  /** The profile now. Change it only through `update`. */
  get profile(): Readonly<Profile> {
    return this.#profile;
  }

  /** Whether changes are meant to be stored. */
  get isAttached(): boolean {
    return this.#isAttached;
  }

  /** Starts to store. A page that never calls this plays on a copy in memory. */
  attach(): void {
    this.#isAttached = true;
    this.sync();
    this.flush();
  }

  /** Stores whatever could not be stored before, if there is room for it now. */
  flush(): void {
    if (!this.#isAttached || (!this.#fault && this.#unsaved.length === 0)) return;
    this.sync();
    this.#write();
  }

  /** Calls `listener` after each change, from this tab or another. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Takes up what another tab has stored. */
  sync(): void {
    if (this.#read()) this.#announce();
  }

  /**
   * Changes the profile and stores it. `change` may be run again, on a later profile. One with a
   * `topic` must do all that the last one on that topic did, and so can take its place while they wait.
   */
  update(change: Change, topic?: string): void {
    this.#read();
    change(this.#profile);
    if (topic && this.#unsaved.at(-1)?.topic === topic) this.#unsaved.pop();
    this.#unsaved.push({ change, topic });
    if (this.#isAttached) this.#write();
    this.#announce();
  }

  /** Puts another profile in place of this one. */
  replace(next: Profile): void {
    this.update((profile) => Object.assign(profile, structuredClone(next)));
  }

  /** Keeps a copy of the present profile aside. Returns false if there is nowhere to. */
  keepCopy(): boolean {
    this.sync();
    return this.#isAttached && this.#keep(writeProfile(this.#profile));
  }

  /** The texts that have been kept aside, oldest first. They are never overwritten. */
  listKept(): string[] {
    const kept: string[] = [];
    for (let text; (text = loadText(keptKey(kept.length))) !== null;) kept.push(text);
    return kept;
  }

  #keep(text: string): boolean {
    const kept = this.listKept();
    return kept.includes(text) || saveText(keptKey(kept.length), text);
  }

  #announce(): void {
    for (const listener of this.#listeners) listener();
  }

  /** Returns whether the profile changed. Where the stored one is gone or unreadable, ours stays. */
  #read(): boolean {
    const text = loadText(KEY);
    if (text === this.#text) return false;
    const reading = text === null ? undefined : parseProfile(text);
    this.#text = text;
    this.#fault = reading?.damage
      ? `had damage, and opened without ${reading.damage}`
      : reading?.refusal;
    if (!reading?.profile) return false;
    this.#profile = reading.profile;
    for (const { change } of this.#unsaved) change(this.#profile);
    return true;
  }

  #write(): void {
    if (this.#fault) {
      if (!this.#keep(this.#text!))
        return this.#warn(
          `Your save ${this.#fault}. There is no room for a copy, so it is left as it is.`,
        );
      this.#tell(
        `Your save ${this.#fault}. The original has been kept aside: see Settings, Profile.`,
      );
      this.#fault = undefined;
    }
    const text = writeProfile(this.#profile);
    if (!saveText(KEY, text)) return this.#warn('This browser’s storage is blocked or full.');
    this.#text = text;
    this.#unsaved = [];
    if (this.#hasWarned) this.#tell('Progress is being saved again.');
    this.#hasWarned = false;
  }

  #warn(cause: string): void {
    if (!this.#hasWarned) this.#tell(`${cause} Progress is not being saved.`);
    this.#hasWarned = true;
  }
}
