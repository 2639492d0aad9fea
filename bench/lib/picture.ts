/** RGBA bytes, row by row. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

const BLUE = 2;
/** No spark reaches a pixel further from another of its own than this. */
const LONGEST_LAG = 3;

/** The mean of red, green and blue, 0..255. */
export function meanRgb({ width, height, data }: Picture): number[] {
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < data.length; at++) sums[at & 3]! += data[at]!;
  return sums.slice(0, 3).map((sum) => sum / (width * height));
}

/**
 * A spark's width in pixels: two standard deviations of its light. Sparks lie at random, so pixels
 * vary together only as far as one spark covers both. Blue is used, as it saturates last.
 */
export function sparkWidth(picture: Picture): number {
  const { data } = picture;
  const level = meanRgb(picture)[BLUE]!;
  let total = 0;
  let moment = 0;
  for (let lag = 0; lag <= LONGEST_LAG; lag++) {
    let together = 0;
    for (let at = BLUE; at + 4 * lag < data.length; at += 4)
      together += (data[at]! - level) * (data[at + 4 * lag]! - level);
    total += lag === 0 ? together : 2 * together;
    moment += 2 * together * lag * lag;
  }
  // That spread has twice the variance of the spark itself.
  return 2 * Math.sqrt(moment / total / 2);
}
