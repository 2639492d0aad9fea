import type { JuiceEvent } from '../vfx/juice-table.ts';
import { soundQueue } from '../vfx/sounds.ts';
import { createStingPlayer, type StingPlayer } from './sting-player.ts';
import type { Sting } from './sting.ts';

/** Seconds. The audio thread runs ahead of `currentTime`, and would cut into a sting's attack. */
const LEAD = 0.012;

let output: { context: AudioContext; play: StingPlayer } | null = null;

function sound({ event }: { event: JuiceEvent | Sting }): void {
  if (output?.context.state === 'running') output.play(event, output.context.currentTime + LEAD);
}

function openOutput(): typeof output {
  try {
    const context = new AudioContext();
    return { context, play: createStingPlayer(context) };
  } catch {
    // With no Web Audio, or no device, the game plays silently.
    return null;
  }
}

/** The short synthesised sound of each Juice event. */
export const MicroSfx = {
  /** Queues an event's sting, or one of the caller's own. */
  play(event: JuiceEvent | Sting): void {
    const request = soundQueue.claim();
    if (request) request.event = event;
  },

  /** Creates or resumes the audio. Browsers allow that only in a gesture: call it on each press. */
  unlock(): void {
    if (!output || output.context.state === 'closed') output = openOutput();
    // A refusal leaves the audio locked until the next press.
    if (output?.context.state !== 'running') output?.context.resume().catch(() => {});
  },

  /** Sounds the queued stings, or drops them while there is no audio. Call it once a frame. */
  flush(): void {
    soundQueue.drain(sound);
  },
};
