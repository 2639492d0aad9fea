/** One pass's time on the GPU, in ms; `startMs` counts from the start of its frame. */
export interface PassTime {
  name: string;
  startMs: number;
  ms: number;
}

/** A frame's time on the GPU, from its first pass's beginning to its last one's end. */
export interface FrameTimes {
  frameMs: number;
  passes: PassTime[];
}

/** No real frame takes this long: the browser would have reset the GPU. */
const MAX_FRAME_MS = 60_000;
/** After this many frames in a row with nothing but zeros, the timer is taken to be a dummy. */
const BLANK_FRAMES = 5;

/** Turns raw GPU stamps, which may be anything at all, into times that can be trusted. */
export class TimestampValidator {
  /** Frames whose stamps were thrown away. */
  dropped = 0;
  #blankFrames = 0;

  /** Why the stamps are of no use; null while they are. */
  get unavailableReason(): string | null {
    return this.#blankFrames >= BLANK_FRAMES ? 'unavailable: the GPU reports only zeros' : null;
  }

  /**
   * `stamps` holds a beginning and an end, in ns, for each name; neighbours of one name are joined.
   * Returns null for a frame that cannot be true.
   */
  validate(names: readonly string[], stamps: ArrayLike<bigint>): FrameTimes | null {
    const used = Array.from({ length: 2 * names.length }, (_, i) => stamps[i]!);
    if (used.every((stamp) => stamp === 0n)) {
      this.#blankFrames++;
      return null;
    }
    this.#blankFrames = 0;
    // Subtracted as integers first: stamps may be too large for a double to hold exactly.
    const origin = used.reduce((least, stamp) => (stamp < least ? stamp : least));
    const times = apportion(
      names,
      used.map((stamp) => Number(stamp - origin) / 1e6),
    );
    if (!times) this.dropped++;
    return times;
  }
}

/** Shares a frame's time among its passes, from stamps in ms. Null if any pair of them is absurd. */
function apportion(names: readonly string[], stamps: readonly number[]): FrameTimes | null {
  const passes: PassTime[] = [];
  let frameMs = 0;
  for (const [i, name] of names.entries()) {
    const begin = stamps[2 * i]!;
    const end = stamps[2 * i + 1]!;
    if (end < begin || end > MAX_FRAME_MS) return null;
    // Passes overlap on tiled GPUs, so each is charged only for the time by which it extends the frame.
    const startMs = Math.max(begin, frameMs);
    const ms = Math.max(0, end - startMs);
    frameMs = Math.max(frameMs, end);
    const previous = passes.at(-1);
    if (previous?.name === name) previous.ms += ms;
    else passes.push({ name, startMs, ms });
  }
  return { frameMs, passes };
}
