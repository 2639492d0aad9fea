import { clamp } from '../core/math/index.ts';
import type { JuiceEvent } from '../vfx/juice-table.ts';
import { queueSound, soundQueue } from '../vfx/sounds.ts';
import type { Volumes } from './mixer.ts';
import type { SoundScene } from './scene.ts';
import { Soundscape } from './soundscape.ts';
import { StallWatch } from './stall-watch.ts';
import type { Sting } from './sting.ts';

/** Seconds. The audio thread runs ahead of `currentTime`, and would cut into a sting's attack. */
const LEAD = 0.012;

const volumes: Volumes = { master: 1, music: 1, effects: 1 };
let output: { context: AudioContext; soundscape: Soundscape; watch: StallWatch } | null = null;

function playQueued({ event }: { event: JuiceEvent | Sting }): void {
  output?.soundscape.play(event, output.context.currentTime + LEAD);
}

/** Runs the audio while the page is in view. A refusal leaves it as it is until the next press. */
function followVisibility(): void {
  const change = document.hidden ? output?.context.suspend() : output?.context.resume();
  change?.catch(() => {});
}

function openOutput(): typeof output {
  try {
    const context = new AudioContext();
    document.addEventListener('visibilitychange', followVisibility);
    return { context, soundscape: new Soundscape(context), watch: new StallWatch(context) };
  } catch {
    // With no Web Audio, or no device, the game plays silently.
    return null;
  }
}

/** Sets any of the sliders, 0..1, at any time. What is not a finite number changes nothing. */
export function setVolumes(wanted: Partial<Volumes>): void {
  for (const bus of ['master', 'music', 'effects'] as const) {
    const position = wanted[bus] ?? NaN;
    if (Number.isFinite(position)) volumes[bus] = clamp(position, 0, 1);
  }
}

/** The page's sound: a short sting for each Juice event, over music and an engine's note. */
export const MicroSfx = {
  /** Queues an event's sting, or one of the caller's own. */
  play: queueSound,

  /** Opens, resumes or reopens the audio. Browsers allow that only in a gesture: call it on each press. */
  unlock(): void {
    output?.watch.poll();
    if (!output || output.context.state === 'closed' || output.watch.isStalled) {
      // Resuming does not restart a stalled clock. One that is closed already refuses to close.
      output?.context.close().catch(() => {});
      output = openOutput();
    }
    // Not only 'suspended': a phone call leaves it 'interrupted'.
    if (output && output.context.state !== 'running') followVisibility();
  },

  /**
   * Sounds the queued stings, or drops them while there is no audio. Given a scene, it plays the
   * music and the engine too. Call it once a frame.
   */
  flush(scene?: SoundScene): void {
    output?.watch.poll();
    if (output?.context.state !== 'running' || output.watch.isStalled) return soundQueue.clear();
    const now = output.context.currentTime + LEAD;
    output.soundscape.setVolumes(volumes, now);
    soundQueue.drain(playQueued);
    if (scene) output.soundscape.update(scene, now);
  },
};
