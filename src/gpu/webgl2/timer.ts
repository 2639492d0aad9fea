import type { TimerStatus } from '../backend.ts';
import { type FrameTimes, TimestampValidator } from '../timing.ts';

interface TimerExtension {
  TIME_ELAPSED_EXT: number;
  GPU_DISJOINT_EXT: number;
}

interface TimedFrame {
  names: string[];
  queries: WebGLQuery[];
  deliver?: (times: FrameTimes) => void;
}

/** Frames whose queries may be unanswered. When this many are, frames simply go untimed. */
const MAX_PENDING = 4;

/** Times passes with elapsed-time queries, one after another, and never waits for the answer. */
export class WebGl2Timer implements TimerStatus {
  readonly #gl: WebGL2RenderingContext;
  readonly #extension: TimerExtension | null;
  readonly #validator = new TimestampValidator();
  readonly #spare: WebGLQuery[] = [];
  readonly #pending: TimedFrame[] = [];
  #recording: TimedFrame | undefined;
  #timesPasses = false;

  constructor(gl: WebGL2RenderingContext) {
    this.#gl = gl;
    this.#extension = gl.getExtension('EXT_disjoint_timer_query_webgl2') as TimerExtension | null;
  }

  get unavailableReason(): string | null {
    return this.#extension
      ? this.#validator.unavailableReason
      : 'this browser has no WebGL2 timer queries';
  }

  get dropped(): number {
    return this.#validator.dropped;
  }

  /** Without `timesPasses`, the first pass's query runs on to the frame's end. */
  beginFrame(timesPasses: boolean): void {
    this.#timesPasses = timesPasses;
    const canTime = this.#extension !== null && this.#pending.length < MAX_PENDING;
    this.#recording = canTime ? { names: [], queries: [] } : undefined;
  }

  beginPass(name: string): void {
    if (!this.#recording || (!this.#timesPasses && this.#recording.names.length > 0)) return;
    const query = this.#spare.pop() ?? this.#gl.createQuery();
    this.#recording.names.push(name);
    this.#recording.queries.push(query);
    this.#gl.beginQuery(this.#extension!.TIME_ELAPSED_EXT, query);
  }

  endPass(): void {
    if (this.#recording && this.#timesPasses) this.#gl.endQuery(this.#extension!.TIME_ELAPSED_EXT);
  }

  endFrame(deliver: (times: FrameTimes) => void): void {
    if (!this.#recording?.queries.length) return;
    if (!this.#timesPasses) this.#gl.endQuery(this.#extension!.TIME_ELAPSED_EXT);
    this.#recording.deliver = deliver;
    this.#pending.push(this.#recording);
  }

  /** Delivers the frames whose answers are in. */
  poll(): void {
    const gl = this.#gl;
    if (this.#pending.length === 0) return;
    // After a disjoint event, such as a change of the GPU's clock, no query in flight means anything.
    if (gl.getParameter(this.#extension!.GPU_DISJOINT_EXT)) {
      this.#validator.dropped += this.#pending.length;
      for (const { queries } of this.#pending.splice(0)) this.#spare.push(...queries);
    }
    const isAnswered = (query: WebGLQuery): boolean =>
      gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE) === true;
    while (this.#pending[0]?.queries.every(isAnswered)) this.#report(this.#pending.shift()!);
  }

  /** GL gives only durations, so the passes are laid end to end. */
  #report({ names, queries, deliver }: TimedFrame): void {
    let clock = 0n;
    const stamps = queries.flatMap((query) => {
      const elapsed = BigInt(
        Math.round(this.#gl.getQueryParameter(query, this.#gl.QUERY_RESULT) as number),
      );
      return [clock, (clock += elapsed)];
    });
    this.#spare.push(...queries);
    const times = this.#validator.validate(names, stamps);
    if (times) deliver?.(times);
  }
}
