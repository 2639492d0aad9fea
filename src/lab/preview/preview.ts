import { messageOf } from '../../stage/errors.ts';
import type { Notices } from '../notices.ts';
import type { Session } from '../work/session.ts';
import type { Piece } from '../work/work.ts';
import type { ScenePlayer } from './scene-player.ts';
import { stillAgeOf } from './timing.ts';

const STEP = 1 / 60;
/** The pause before an effect that has ended plays again, in seconds. */
const REST = 0.4;

/** The other emitters still run, as the chosen one may be their child. */
function solo({ effect, images }: Piece, index: number): Piece {
  const emitters = effect.emitters.map((each, i) => (i === index ? each : { ...each, alpha: 0 }));
  return { effect: { ...effect, emitters }, images };
}

/** Keeps the work in hand playing. An edit takes effect at the same moment of the effect. */
export class Preview {
  readonly player: ScenePlayer;
  readonly #session: Session;
  readonly #notices: Notices;
  /** What the present play was made from. */
  #sources: unknown[] = [];
  #openings = -1;
  /** The images that are on the stage. */
  #loaded: Piece['images'] | undefined;
  /** Seconds that a paused preview has been asked to move on by. */
  #owed = 0;
  #rested = 0;
  #isRedrawDue = false;
  #isRedrawing = false;

  constructor(player: ScenePlayer, session: Session, notices: Notices) {
    this.player = player;
    this.#session = session;
    this.#notices = notices;
    player.stage.onFrame((dt) => this.#advance(dt), 'lab');
    let wanted: Piece['images'] | undefined;
    session.watch(() => {
      if (session.work.images !== wanted) this.#load((wanted = session.work.images));
      this.redraw();
    });
  }

  get isPaused(): boolean {
    return this.player.stage.settings.manual;
  }

  /** A paused preview leaves the GPU idle, and is drawn in full however slow that is. */
  setPaused(isPaused: boolean): void {
    const pixelRatio = isPaused ? Math.min(2, devicePixelRatio) : null;
    this.player.stage.configure({ manual: isPaused, pixelRatio }).catch(this.#refuse);
    this.redraw();
  }

  step(): void {
    this.#owed += STEP;
    this.setPaused(true);
  }

  replay(): void {
    this.#start(0);
    if (this.isPaused) this.step();
  }

  /** Brings a paused picture up to date. Many calls during one picture cost one more. */
  redraw(): void {
    this.#isRedrawDue = true;
    if (this.isPaused && !this.#isRedrawing) this.#drawWhileDue().catch(this.#refuse);
  }

  readonly #refuse = (error: unknown): void => this.#notices.refuse(messageOf(error));

  async #drawWhileDue(): Promise<void> {
    this.#isRedrawing = true;
    try {
      await new Promise(requestAnimationFrame);
      while (this.#isRedrawDue && this.isPaused) {
        this.#isRedrawDue = false;
        await this.player.stage.step(0);
      }
    } finally {
      this.#isRedrawing = false;
    }
  }

  #load(images: Piece['images']): void {
    this.#loaded = undefined;
    this.player
      .load(images)
      .then(() => (this.#loaded = images), this.#refuse)
      .finally(() => this.redraw());
  }

  #listSources(): unknown[] {
    const { work, isSolo, selected } = this.#session;
    return [work.effect, work.images, isSolo && selected];
  }

  #start(age: number): void {
    const { work, openings, isSolo, selected } = this.#session;
    if (work.images !== this.#loaded) return;
    this.#sources = this.#listSources();
    this.#openings = openings;
    this.#rested = 0;
    try {
      this.player.start(isSolo ? solo(work, selected) : work, age);
    } catch (error) {
      this.#refuse(error);
    }
  }

  #advance(elapsed: number): void {
    const { player } = this;
    const { work, openings } = this.#session;
    const dt = elapsed + this.#owed;
    this.#owed = 0;
    if (player.play?.isDone) this.#rested += dt;
    if (openings !== this.#openings) this.#start(this.isPaused ? stillAgeOf(work) : 0);
    else if (this.#rested > REST) this.#start(0);
    else if (this.#listSources().some((source, i) => source !== this.#sources[i]))
      this.#start(player.play?.isDone ? 0 : player.age);
    player.advance(work.scene, dt);
  }
}
