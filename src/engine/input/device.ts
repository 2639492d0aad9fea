/** Where one device steers. A length of 1 is full thrust. */
export interface Steering {
  x: number;
  y: number;
  /** It counts only while no other device steers. */
  yields?: boolean;
}

/** What one device asks for in one step. */
export interface Intent extends Steering {
  boost: boolean;
  /** The bits of the game's own buttons. */
  buttons: number;
  /** Where it aims, if the game asks for an aim. */
  readonly aim: Steering;
}

/** One kind of controller. */
export interface Device {
  /** Writes what this device alone asks for into an intent that is at rest. */
  read(intent: Intent): void;
  /** Lets go of everything, as when the page loses focus and would miss the releases. */
  releaseAll(): void;
}
