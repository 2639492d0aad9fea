import { CFG, VIEW_RADIUS } from '../config/index.ts';
import { makeUILayout, type SafeInsets } from './ui-layout.ts';

/** The view's width in CSS pixels. */
export let W = 1280;
/** The view's height in CSS pixels. */
export let H = 720;
/** Drawn pixels per CSS pixel. */
export let dpr = 1;
/** The factor on the size of the interface. */
export let uiScale = 1;
/** CSS pixels per world unit. */
export let zoom = fitZoom();
/** The covered edges of the view, as `updateSafeInsets` last read them. */
export const safeInsets: SafeInsets = { top: 0, right: 0, bottom: 0, left: 0 };
/** Where the interface may go. It is rebound when the view or its insets change. */
export let UI = makeUILayout(W, H);

/** The same area for every shape of view, unless its corners would reach past `VIEW_RADIUS`. */
function fitZoom(): number {
  const toCorner = Math.sqrt(W * W + H * H) / 2;
  return Math.max(
    Math.sqrt((W * H) / CFG.camera.area),
    toCorner / (VIEW_RADIUS - CFG.camera.maxLead),
  );
}

/**
 * Records the view's size in CSS pixels, the interface's scale and the pixel ratio. It sets `W`,
 * `H`, `uiScale` and `dpr`, and works out `zoom` and `UI`.
 */
export function setDimensions(width: number, height: number, scale = 1, pixelRatio = 1): void {
  W = Math.max(1, width) || 1;
  H = Math.max(1, height) || 1;
  uiScale = scale;
  dpr = pixelRatio;
  zoom = fitZoom();
  UI = makeUILayout(W, H, uiScale, safeInsets);
}

/** Records the covered edges of the view. */
export function setSafeInsets(insets: SafeInsets): void {
  Object.assign(safeInsets, insets);
  UI = makeUILayout(W, H, uiScale, safeInsets);
}
