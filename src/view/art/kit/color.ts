/** Pure white, as 0xRRGGBB like every colour in the art. */
export const WHITE = 0xffffff;

/** The near-black of outlines and seams. */
export const INK = 0x05060d;

/** The light of everything that belongs to the player. */
export const PLAYER_CYAN = 0x35dcff;

/** The light of prizes and events. */
export const GOLD = 0xffc53d;

/** The stripe on whatever a mission is about. */
export const MISSION_GREEN = 0x1c9a78;

/** The light of lightning. */
export const ARC_BLUE = 0x6aa8ff;

/** The light of shells, bombs and pellets. */
export const HOT_ORANGE = 0xffb347;

/** Red, green and blue, each 0 to 255. */
export function channels(color: number): [number, number, number] {
  return [color >> 16, (color >> 8) & 255, color & 255];
}

/** The colour as a canvas style. */
export function css(color: number, alpha = 1): string {
  return `rgba(${channels(color).join()},${alpha})`;
}
