import { loadText, saveText } from '../../engine/platform/storage.ts';
import { freshProfile, parseProfile, type Profile } from './format.ts';

const KEY = 'starwake.profile';
const keptKey = (index: number): string => `${KEY}.kept.${index + 1}`;

type Change = (profile: Profile) => void;

/**
 * The profile, and its copy in the browser's storage. Each change is made to what is stored at
 * that moment, so tabs add to each other's progress. Nothing is written before `attach`.
 */
export class ProfileStore {
  #profile = freshProfile();
  /** The stored text as last seen, and why it cannot be read, if it cannot. */
  #text: string | null = null;
  #refusal: string | undefined;
  /** Changes that are not stored yet. They are made again on top of what another tab stores. */
  #unsaved: Change[] = [];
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

  /** Starts to store. A page that never calls this plays on a copy in memory. */
  attach(): void {
    this.#isAttached = true;
    this.sync();
    if (this.#refusal || this.#unsaved.length > 0) this.#write();
  }

  /** Calls `listener` after each change, from this tab or another. */
  subscribe(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Takes up what another tab has stored. */
  sync(): void {
    if (this.#read()) this.#announce();
  }

  /** Changes the profile and stores it. `change` may be run again, on a later profile. */
  update(change: Change): void {
    this.#read();
    change(this.#profile);
    this.#unsaved.push(change);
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
    return this.#isAttached && this.#keep(JSON.stringify(this.#profile));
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
    this.#refusal = reading?.refusal;
    if (!reading?.profile) return false;
    this.#profile = reading.profile;
    for (const change of this.#unsaved) change(this.#profile);
    return true;
  }

  #write(): void {
    if (this.#refusal) {
      if (!this.#keep(this.#text!))
        return this.#warn(`Your save ${this.#refusal}, and has been left as it is.`);
      this.#tell(`Your save ${this.#refusal}. It has been kept aside: see Settings, Profile.`);
      this.#refusal = undefined;
    }
    const text = JSON.stringify(this.#profile);
    if (!saveText(KEY, text)) return this.#warn('This browser’s storage is blocked or full.');
    this.#text = text;
    this.#unsaved = [];
  }

  #warn(cause: string): void {
    if (!this.#hasWarned) this.#tell(`${cause} Progress is not being saved.`);
    this.#hasWarned = true;
  }
}
