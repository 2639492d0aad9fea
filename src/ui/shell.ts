// What the title and its pages are given to work with.

import type { HullId, ModeId } from '../content/index.ts';
import type { RunDef } from '../engine/index.ts';
import type { Atlas } from '../view/art/atlas.ts';
import type { Settings } from './profile/settings.ts';
import type { ProfileStore } from './profile/store.ts';
import type { UiActions } from './screens/screen.ts';

/** What the menus ask of the app. */
export interface Launcher extends Pick<UiActions, 'start' | 'quit' | 'ownRun'> {
  /** Begins a new run with the chosen hull; by default in the URL's mode, or else Standard. */
  launch(mode?: ModeId): void;
  /** What `launch` would begin. Unless the mode or the URL fixes it, each call has a new seed. */
  nextRun(mode?: ModeId): RunDef;
  /** Begins the run of a link, which earns nothing and is not saved. */
  visit(runDef: RunDef): void;
  /** Goes on with a saved run. */
  resume(id: string): void;
  chosenHull(): HullId;
  chooseHull(id: HullId): void;
  /** Sets the hull that drifts behind the title, without choosing it. */
  showHull(id: HullId): void;
}

/** A screen that the player opens from the title or from the pause menu. */
export type PageName = 'modes' | 'hangar' | 'codex' | 'records' | 'settings' | 'benchmark';

/** A button that a message has beside its own, and that leaves the message open. */
export interface Offer {
  label: string;
  act: () => void;
}

/** A question with two answers, or without `yes` a message that can only be closed. */
export interface Question {
  title: string;
  text: string;
  /** Something for the player to select and copy. */
  quote?: string;
  yes?: string;
  no: string;
  aside?: Offer;
  /** It shows at once, over any screen. */
  isUrgent?: boolean;
}

/** The settings that decide how the game is drawn. */
export type PictureChoices = Pick<Settings, 'renderer' | 'quality' | 'lowPerf' | 'frameCap'>;

/** How the game is drawn, as the menus show and change it. */
export interface PictureControls {
  /** The choices in effect: the profile's, unless the URL made others. */
  readonly choices: Readonly<PictureChoices>;
  /** Puts choices into effect, and stores them. */
  choose(changes: Partial<PictureChoices>): void;
  /** What is drawing, and why, in a player's words. */
  describe(): { what: string; why: string };
  toggleProfiler(): void;
}

/** The app, the profile, and the ways between screens. */
export interface Shell {
  launcher: Launcher;
  store: ProfileStore;
  /** The game's art, once it has been baked. */
  atlas?: Atlas;
  /** Shows a page over the phase's own screen, or with null returns to that. */
  open(page: PageName | null): void;
  /** Shows a notice for a few seconds. */
  notify: (text: string) => void;
  /** Resolves to the answer. Unless it is urgent, a question waits until the game is paused or on the title. */
  ask(question: Question): Promise<boolean>;
}
