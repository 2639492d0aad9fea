import type { Volumes } from '../../../src/engine/audio/mixer.ts';
import { makeSoundScene, type SoundScene } from '../../../src/engine/audio/scene.ts';
import { Soundscape } from '../../../src/engine/audio/soundscape.ts';
import type { StingPlayer } from '../../../src/engine/audio/sting-player.ts';

export const SAMPLE_RATE = 32_000;
/** Seconds. A compressor starts closed, and needs this long to open. */
const START = 0.3;
const FRAME = 0.1;

interface Take {
  stings?: (play: StingPlayer) => void;
  /** The scene at each time, or null where there is no frame. */
  scene?: (seconds: number) => Partial<SoundScene> | null;
  volumes?: Partial<Volumes>;
}

/** The left channel of a take, through the game's own mixer. */
export async function render(seconds: number, { stings, scene, volumes }: Take) {
  const context = new OfflineAudioContext(2, (START + seconds) * SAMPLE_RATE, SAMPLE_RATE);
  const soundscape = new Soundscape(context);
  soundscape.setVolumes({ master: 1, music: 1, effects: 1, ...volumes }, 0);
  stings?.((event, at) => soundscape.play(event, START + at));
  for (let frame = 0; scene && frame < seconds / FRAME - 0.5; frame++) {
    const now = scene(frame * FRAME);
    if (!now) continue;
    void context.suspend(START + frame * FRAME).then(() => {
      soundscape.update({ ...makeSoundScene(), ...now }, context.currentTime);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0).subarray(START * SAMPLE_RATE);
}
