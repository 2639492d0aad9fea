import type { Run } from '../../game/career/runs.ts';
import type { Career } from '../../game/career/schema.ts';

/** What the screens of a run ask of the app. */
export interface UiActions {
  /** Begins a new run like this one, asking first if it is not over. A replay starts again. */
  start(): void;
  /** Saves the run and returns to the title. */
  quit(): void;
  /** Shows the settings over the present screen, which returns when they are closed. */
  openSettings(): void;
  /** Opens or closes the profiler's overlay. */
  toggleProfiler(): void;
  /** Downloads the capture of the run. */
  saveCapture(): void;
  /** Puts a link to this run on the clipboard. */
  copyLink(): void;
  /** The player's progress. From the moment that a run ends, it includes that run. */
  career(): Career;
  /** What the career holds of this run; undefined for a replay, a demonstration or a link's run. */
  ownRun(): Run | undefined;
}

/** A dialog over the picture. One shows at a time, and every device can work its controls. */
export interface Screen {
  element: HTMLElement;
  /** Fills it from the state. Called each time that it has been revealed. */
  open?(): void;
  /** Called every frame while it shows. */
  update?(): void;
  /** It breaks into flight, so for a moment it refuses the presses of flight, and never takes a boost key. */
  interrupts?: boolean;
  /** Real seconds into its phase before it shows. */
  delay?: number;
}
