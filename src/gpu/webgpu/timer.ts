import type { TimerStatus } from '../backend.ts';
import { type FrameTimes, TimestampValidator } from '../timing.ts';

/** Render and compute passes that one frame can time. With every feature and layer it has about 55. */
const MAX_PASSES = 64;
const BYTES = MAX_PASSES * 2 * BigUint64Array.BYTES_PER_ELEMENT;
/** Frames whose stamps may be on their way back. When all are, frames simply go untimed. */
const READ_BUFFERS = 4;

/** Times passes with timestamp queries, and never waits for the answer. */
export class WebGpuTimer implements TimerStatus {
  readonly #validator = new TimestampValidator();
  readonly #queries?: { set: GPUQuerySet; resolved: GPUBuffer };
  readonly #buffers: GPUBuffer[] = [];
  readonly #idle: GPUBuffer[];
  /** This frame's buffer, if one was free, and the names of its passes so far. */
  #reading: GPUBuffer | undefined;
  #names: string[] = [];

  constructor(device: GPUDevice) {
    if (device.features.has('timestamp-query')) {
      const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
      this.#queries = {
        set: device.createQuerySet({
          label: 'timestamps',
          type: 'timestamp',
          count: 2 * MAX_PASSES,
        }),
        resolved: device.createBuffer({
          label: 'resolved timestamps',
          size: BYTES,
          usage: QUERY_RESOLVE | COPY_SRC,
        }),
      };
      for (let i = 0; i < READ_BUFFERS; i++) {
        this.#buffers.push(
          device.createBuffer({
            label: 'timestamps to read',
            size: BYTES,
            usage: MAP_READ | COPY_DST,
          }),
        );
      }
    }
    this.#idle = [...this.#buffers];
  }

  get unavailableReason(): string | null {
    return this.#queries ? this.#validator.unavailableReason : 'this GPU has no timestamp queries';
  }

  get dropped(): number {
    return this.#validator.dropped;
  }

  /** Whether the frame that is being recorded will be timed. */
  get isTiming(): boolean {
    return this.#reading !== undefined;
  }

  beginFrame(): void {
    this.#reading ??= this.#idle.pop();
    this.#names = [];
  }

  /** What a pass needs in its descriptor to be timed under that name. */
  stamp(name: string | null): GPURenderPassTimestampWrites | undefined {
    if (name === null || !this.#reading || this.#names.length === MAX_PASSES) return undefined;
    const first = 2 * (this.#names.push(name) - 1);
    return {
      querySet: this.#queries!.set,
      beginningOfPassWriteIndex: first,
      endOfPassWriteIndex: first + 1,
    };
  }

  /** Adds the copying of the stamps to the frame's commands. */
  resolve(encoder: GPUCommandEncoder): void {
    if (this.#names.length === 0) return;
    const { set, resolved } = this.#queries!;
    encoder.resolveQuerySet(set, 0, 2 * this.#names.length, resolved, 0);
    encoder.copyBufferToBuffer(resolved, 0, this.#reading!, 0, BYTES);
  }

  /** Call once the commands are submitted. */
  read(deliver: (times: FrameTimes) => void): void {
    const names = this.#names;
    const buffer = this.#reading;
    if (!buffer || names.length === 0) return;
    this.#reading = undefined;
    buffer.mapAsync(GPUMapMode.READ).then(
      () => {
        // Destroyed between the mapping and this call.
        if (buffer.mapState !== 'mapped') return;
        const times = this.#validator.validate(names, new BigUint64Array(buffer.getMappedRange()));
        buffer.unmap();
        this.#idle.push(buffer);
        if (times) deliver(times);
      },
      () => {
        this.#validator.dropped++;
        this.#idle.push(buffer);
      },
    );
  }

  destroy(): void {
    this.#queries?.set.destroy();
    this.#queries?.resolved.destroy();
    for (const buffer of this.#buffers) buffer.destroy();
  }
}
