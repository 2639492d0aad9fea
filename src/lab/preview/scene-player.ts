import { rgbOf } from '../../gpu/effects/values.ts';
import { createFrame, type Frame, type Play } from '../../gpu/index.ts';
import { createStage, type Stage, type StageOptions } from '../../stage/index.ts';
import { type LabImages, withStandIns } from '../work/images.ts';
import { toSources } from '../work/load-images.ts';
import type { Scene } from '../work/scene.ts';
import type { Piece } from '../work/work.ts';
import { Features, needsFeatures } from './features.ts';
import { flightAt } from './flight.ts';
import { addProp } from './props.ts';

/** The part of the world that a scene shows at a zoom of 1. */
const VIEW = { width: 800, height: 600 };
/** Past this, in seconds, an endless effect looks no different. */
const MAX_PREWARM = 1000;

/** One effect in its scene, on a stage whose clock is the Lab's. */
export class ScenePlayer {
  readonly stage: Stage;
  readonly frame: Frame;
  play: Play | undefined;
  /** Seconds since the effect began. */
  age = 0;
  /** Taken on by the first scene that needs any, as their shaders take a while to compile. */
  #features: Features | undefined;
  #images: LabImages = {};
  #names: string[] = [];
  #loading = Promise.resolve();

  constructor(stage: Stage) {
    this.stage = stage;
    this.frame = stage.frame;
  }

  static async open(element: HTMLElement, options: StageOptions): Promise<ScenePlayer> {
    return new ScenePlayer(await createStage(element, { ...options, frame: createFrame() }));
  }

  /** CSS pixels to a world unit. */
  scaleOf({ zoom }: Scene): number {
    const { width, height } = this.stage.size;
    return zoom * Math.min(width / VIEW.width, height / VIEW.height);
  }

  /** Makes these the only images on the stage, but for the built-in ones. Rejects if one cannot be decoded. */
  load(images: LabImages): Promise<void> {
    const run = async (): Promise<void> => {
      if (images === this.#images) return;
      this.#images = {};
      const names = await this.stage.load(toSources(images));
      for (const name of this.#names) if (!names.includes(name)) this.frame.images.delete(name);
      this.#images = images;
      this.#names = names;
    };
    return (this.#loading = this.#loading.then(run, run));
  }

  /** Plays a piece whose images are loaded, as it would be `age` seconds after its start. */
  start({ effect, images }: Piece, age = 0): void {
    const emitters = withStandIns(effect, images).emitters.map((emitter) => ({
      ...emitter,
      prewarm: Math.min(MAX_PREWARM, (emitter.prewarm ?? 0) + age),
    }));
    // An effect that has ended leaves nothing to clear but the scene's fire, which burns on.
    if (!this.play?.isDone) this.frame.clear();
    this.age = age;
    this.play = undefined;
    this.play = this.frame.play({ ...effect, emitters }, NaN, NaN);
  }

  /** Fills the frame's next picture, `dt` seconds on. */
  advance(scene: Scene, dt: number): void {
    const { frame, play } = this;
    const { width, height } = this.stage.size;
    const scale = this.scaleOf(scene);
    frame.begin(dt);
    this.age += dt;
    frame.view.width = width / scale;
    frame.view.height = height / scale;
    frame.backdrop.space = rgbOf(scene.background);
    frame.hiddenParts[scene.bloom ? 'delete' : 'add']('post');
    if (needsFeatures(scene)) this.#features ??= new Features(frame);
    this.#features?.follow(scene);
    if (dt > 0) this.#features?.stir(this.stage.pointer, scale);
    for (const prop of scene.props) addProp(frame, prop, this.#features);
    if (!play) return;
    play.x = flightAt(scene, 'x', this.age);
    play.y = flightAt(scene, 'y', this.age);
  }
}
