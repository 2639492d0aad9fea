import { seededRandom } from '../core/math/index.ts';
import { EngineNote } from './engine-note.ts';
import { Mixer, type Volumes } from './mixer.ts';
import { SynthBand } from './music/band.ts';
import { Conductor } from './music/conductor.ts';
import type { SoundScene } from './scene.ts';
import { createStingPlayer, type StingPlayer } from './sting-player.ts';
import { Synth } from './synth.ts';

/** Everything that sounds, on a live or an offline context. It never draws from the run's seed. */
export class Soundscape {
  readonly play: StingPlayer;
  readonly #synth: Synth;
  readonly #mixer: Mixer;
  /** Made for the first scene, so that a game of stings alone does not pay for them. */
  #continuous: { band: SynthBand; conductor: Conductor; engine: EngineNote } | undefined;
  #isMusicWanted = true;

  constructor(context: BaseAudioContext) {
    this.#synth = new Synth(context, seededRandom('stings'));
    this.#mixer = new Mixer(context);
    this.play = createStingPlayer(this.#synth, this.#mixer);
  }

  /** Moves the faders, from the context's time `at`. */
  setVolumes(volumes: Volumes, at: number): void {
    this.#mixer.setVolumes(volumes, at);
    this.#isMusicWanted = volumes.master * volumes.music > 0;
  }

  /** Brings the music and the engine up to the context's time `now`. Call it each frame. */
  update(scene: SoundScene, now: number): void {
    if (!this.#continuous) {
      const band = new SynthBand(this.#synth, this.#mixer.music);
      const engine = new EngineNote(this.#synth, this.#mixer.effects);
      this.#continuous = { band, engine, conductor: new Conductor(band) };
    }
    this.#continuous.engine.update(scene, now);
    this.#continuous.band.setMuffled(scene.isMuffled, now);
    if (this.#isMusicWanted) this.#continuous.conductor.update(scene, now);
  }
}
