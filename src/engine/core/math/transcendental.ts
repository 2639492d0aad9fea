// The built-in versions of these differ between JavaScript engines in their last bits. These use
// only arithmetic and square roots, which IEEE 754 fixes, so a run is the same everywhere.

/** A full turn in radians. */
export const TAU = 2 * Math.PI;

const HALF_PI = Math.PI / 2;

/** Sine, within 1e-12 for angles up to a thousand radians. */
export function sin(radians: number): number {
  const halfTurns = Math.round(radians / Math.PI);
  const x = radians - halfTurns * Math.PI;
  let series = 1;
  for (let n = 18; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1));
  return halfTurns % 2 === 0 ? x * series : -x * series;
}

/** Cosine, as exact as `sin`. */
export function cos(radians: number): number {
  return sin(radians + HALF_PI);
}

/** Arctangent for 0..1. Halving the angle twice makes the series converge in a few terms. */
function atanOfFraction(tangent: number): number {
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
  const x = half / (1 + Math.sqrt(1 + half * half));
  let series = 0;
  for (let n = 19; n > 0; n -= 2) series = 1 / n - x * x * series;
  return 4 * x * series;
}

/** The direction of (x, y) in -π..π, within 1e-12; 0 for the zero vector. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const run = Math.abs(x);
  const rise = Math.abs(y);
  const acute = rise > run ? HALF_PI - atanOfFraction(run / rise) : atanOfFraction(rise / run);
  const upper = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -upper : upper;
}

function wholePower(base: number, exponent: number): number {
  let result = 1;
  let square = exponent < 0 ? 1 / base : base;
  for (let rest = Math.abs(exponent); rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result *= square;
    square *= square;
  }
  return result;
}

/** e to the power `x`, within a relative 1e-12. */
export function exp(x: number): number {
  if (x > 710) return Infinity;
  if (x < -746) return 0;
  const doublings = Math.floor(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let series = 1;
  for (let n = 16; n > 0; n--) series = 1 + (series * rest) / n;
  return series * wholePower(2, doublings);
}

/** The natural logarithm, within 1e-12. */
export function log(x: number): number {
  if (x === 0) return -Infinity;
  if (x === Infinity) return x;
  if (!(x > 0)) return NaN;
  let doublings = 0;
  let rest = x;
  for (; rest > Math.SQRT2; rest /= 2) doublings++;
  for (; rest < Math.SQRT1_2; rest *= 2) doublings--;
  const z = (rest - 1) / (rest + 1);
  let series = 0;
  for (let n = 19; n > 0; n -= 2) series = 1 / n + z * z * series;
  return 2 * z * series + doublings * Math.LN2;
}

/** `base` to the power `exponent`, within a relative 1e-11 for exponents up to ±10,000. */
export function pow(base: number, exponent: number): number {
  return Number.isInteger(exponent) ? wholePower(base, exponent) : exp(exponent * log(base));
}
