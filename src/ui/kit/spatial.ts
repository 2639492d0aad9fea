/** A way in which the choice can move. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** The edges of a control on the screen. */
export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** How much further a box seems for each pixel that it lies off the line of travel. */
const OFF_LINE_COST = 4;
/** A move sideways stays in its row while it can, however far off the next control is. */
const OTHER_ROW_COST = 1e5;
/** Among boxes in line, the better centred wins a tie. */
const OFF_CENTRE_COST = 0.02;

/** A box as if travel were always toward +along. */
function turned(box: Box, direction: Direction): Record<'near' | 'far' | 'low' | 'high', number> {
  const { left, right, top, bottom } = box;
  return {
    right: { near: left, far: right, low: top, high: bottom },
    left: { near: -right, far: -left, low: top, high: bottom },
    down: { near: top, far: bottom, low: left, high: right },
    up: { near: -bottom, far: -top, low: left, high: right },
  }[direction];
}

function cost(fromBox: Box, toBox: Box, direction: Direction): number {
  const from = turned(fromBox, direction);
  const to = turned(toBox, direction);
  const isAhead = to.near > from.near && (to.near + to.far) / 2 > from.far;
  if (!isAhead) return Infinity;
  const offLine = Math.max(0, to.low - from.high, from.low - to.high);
  const offCentre = Math.abs(to.low + to.high - from.low - from.high) / 2;
  const leavesRow = offLine > 0 && (direction === 'left' || direction === 'right');
  return (
    Number(leavesRow) * OTHER_ROW_COST +
    Math.max(0, to.near - from.far) +
    offLine * OFF_LINE_COST +
    offCentre * OFF_CENTRE_COST
  );
}

/** The index of the box that a move from `from` lands on, or -1 if none lies that way. */
export function nearestToward(from: Box, boxes: readonly Box[], direction: Direction): number {
  const costs = boxes.map((box) => cost(from, box, direction));
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}
