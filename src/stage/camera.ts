import type { Frame } from '../gpu/index.ts';
import type { StageSize } from './mount.ts';

/** Where a stage looks. Set its fields at any time. */
export interface StageCamera {
  /** The point of the world at the element's middle. */
  x: number;
  y: number;
  /** CSS pixels per world unit. */
  zoom: number;
}

/** The camera's zoom, or 1 while that is not a number above 0. */
export const usableZoom = ({ zoom }: StageCamera): number =>
  zoom > 0 && zoom < Infinity ? zoom : 1;

/** Gives the frame the element's shape, so that circles are round. */
export function fitView({ view }: Frame, camera: StageCamera, size: StageSize): void {
  view.width = size.width / usableZoom(camera);
  view.height = size.height / usableZoom(camera);
}

/** Starts the frame's next picture, as the camera sees it. */
export function beginPicture(frame: Frame, camera: StageCamera, dt: number): void {
  frame.begin(dt, camera.x - frame.camera.x, camera.y - frame.camera.y);
}

/** Takes in a move made since the picture began, so that particles never lag a frame behind it. */
export function catchUp({ camera: drawn }: Frame, { x, y }: StageCamera): void {
  if (!Number.isFinite(x + y)) return;
  drawn.dx += x - drawn.x;
  drawn.dy += y - drawn.y;
  drawn.x = x;
  drawn.y = y;
}
