/** The fully saturated colour at a place on the colour wheel, in turns, as 0xRRGGBB. */
export function hueColor(hue: number): number {
  const channel = (offset: number): number => {
    const wheel = Math.abs(6 * (hue + offset - Math.floor(hue + offset)) - 3) - 1;
    // Never quite zero: pure blue alone is too dark to hold its place in a rainbow.
    return Math.round(255 * Math.min(1, Math.max(0.07, wheel)));
  };
  return (channel(0) << 16) | (channel(2 / 3) << 8) | channel(1 / 3);
}

/** The colour a share `t` of the way from one 0xRRGGBB to another. */
export function mixColor(from: number, to: number, t: number): number {
  const channel = (shift: number): number => {
    const start = (from >> shift) & 255;
    return Math.round(start + (((to >> shift) & 255) - start) * t) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}
