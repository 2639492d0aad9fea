import type { HullId } from '../../game/content/hulls.ts';

/** What the menus ask of the app. */
export interface UiActions {
  /** Begins a new run, from the title, the pause menu or the results. */
  start(): void;
  /** Drops the run and returns to the title. */
  quit(): void;
  /** The hull that the next run will fly. */
  chosenHull(): HullId;
  chooseHull(id: HullId): void;
}

/** A dialog over the picture. One shows at a time. */
export interface Screen {
  element: HTMLElement;
  /** Fills it from the state and takes the focus. Called each time that it has been revealed. */
  open(): void;
  /** Called every frame while it shows. */
  update?(): void;
  /** Takes a fresh key press, never a repeat. Returns whether the key was the screen's. */
  onKey(event: KeyboardEvent): boolean;
}
