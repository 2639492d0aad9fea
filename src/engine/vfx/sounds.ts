import type { Sting } from '../audio/sting.ts';
import { BoundedQueue } from '../core/collections/bounded-queue.ts';
import type { JuiceEvent } from './juice-table.ts';

const CAPACITY = 256;

/** The stings queued since the last `MicroSfx.flush`. */
export const soundQueue = new BoundedQueue<{ event: JuiceEvent | Sting }>(CAPACITY, () => ({
  event: 'kill',
}));

/** Queues an event's sting, or one of the caller's own. */
export function queueSound(event: JuiceEvent | Sting): void {
  const request = soundQueue.claim();
  if (request) request.event = event;
}
