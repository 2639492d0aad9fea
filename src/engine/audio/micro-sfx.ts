import type { JuiceEvent } from '../vfx/juice-table.ts';
import { soundQueue } from '../vfx/sounds.ts';

/** The short synthesised sound of each Juice event. */
export const MicroSfx = {
  /** Queues the event's sting. */
  play(event: JuiceEvent): void {
    const request = soundQueue.claim();
    if (request) request.event = event;
  },

  /** Creates or resumes the audio. */
  unlock(): void {},

  /** Empties the queue. */
  flush(): void {
    soundQueue.clear();
  },
};
