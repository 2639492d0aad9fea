/** A button in the overlay that changes what is drawn, or how. */
export interface Switch {
  group: string;
  label: string;
  isOn(): boolean;
  press(): void;
}

/** Adds the overlay to `parent`. Call `draw` once a frame. */
export function mountDiagnostics(
  _parent: HTMLElement,
  _switches: readonly Switch[],
  _startOpen: boolean,
): { draw(): void } {
  return { draw() {} };
}
