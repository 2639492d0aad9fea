/** CSS pixels at each edge of the view that a notch, a rounded corner or a home bar may cover. */
export interface SafeInsets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

/** The rectangle in which the interface is safe, in CSS pixels from the view's top left. */
export interface UILayout {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The factor on the size of the interface. */
  scale: number;
  /** Whether the view is taller than it is wide. */
  portrait: boolean;
}

const NO_INSETS: SafeInsets = { top: 0, right: 0, bottom: 0, left: 0 };

/** The layout of a view of this size. */
export function makeUILayout(width = 1280, height = 720, scale = 1, insets = NO_INSETS): UILayout {
  return {
    x: insets.left,
    y: insets.top,
    width: Math.max(0, width - insets.left - insets.right),
    height: Math.max(0, height - insets.top - insets.bottom),
    scale,
    portrait: height > width,
  };
}
