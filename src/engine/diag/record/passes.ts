/** A named stretch of work, on the CPU, the GPU or both. */
export class Pass {
  readonly id: number;
  readonly name: string;
  /** The pass that it last ran inside, and how deeply it was nested. */
  parent: Pass | undefined = undefined;
  depth = 0;
  /** The last frame in which the CPU ran it, and its first span there. */
  frame = -1;
  span = 0;
  /** Its draw calls in the frame `drawsFrame`. */
  draws = 0;
  drawsFrame = -1;

  constructor(id: number, name: string) {
    this.id = id;
    this.name = name;
  }
}

/** An id is stored in a byte. The last is shared by all names that come too late for their own. */
const MAX_PASSES = 256;

/** Every pass, by id. */
export const passes: Pass[] = [];
/** Every pass, in the order in which a frame runs them. */
export const runningOrder: Pass[] = [];
const byName = new Map<string, Pass>();

/** Moves a pass in the running order, to follow `after`. */
export function placeBehind(pass: Pass, after: Pass): void {
  runningOrder.splice(runningOrder.indexOf(pass), 1);
  runningOrder.splice(runningOrder.indexOf(after) + 1, 0, pass);
}

/** The pass of this name. A new one takes its place in the running order behind `after`. */
export function passNamed(name: string, after?: Pass): Pass {
  const known = byName.get(name) ?? passes[MAX_PASSES - 1];
  if (known) return known;
  const pass = new Pass(passes.length, passes.length < MAX_PASSES - 1 ? name : 'other passes');
  passes.push(pass);
  byName.set(pass.name, pass);
  runningOrder.push(pass);
  if (after) placeBehind(pass, after);
  return pass;
}
