/** An icon, as SVG path data on a 48 × 48 grid: tinted shapes, bright lines and faint lines. */
export interface Drawing {
  body?: string;
  line?: string;
  faint?: string;
  /** Repeats those three this many times round the centre. */
  spin?: number;
  /** A tinted shape that is not repeated. */
  hub?: string;
}

/** A circle as path data. */
export function circle(x: number, y: number, radius: number): string {
  const halfTurn = `a${radius} ${radius} 0 0 1`;
  return `M${x - radius} ${y}${halfTurn} ${2 * radius} 0${halfTurn} ${-2 * radius} 0z`;
}
