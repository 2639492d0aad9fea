/** The sum of what the player's devices ask for in one step. Steering of length 1 is full. */
export interface Intent {
  x: number;
  y: number;
  boost: boolean;
}

/** One kind of controller. */
export interface Device {
  /** Adds this device's share to the step's intent. */
  read(intent: Intent): void;
  /** Lets go of everything, as when the page loses focus and would miss the releases. */
  releaseAll(): void;
}
