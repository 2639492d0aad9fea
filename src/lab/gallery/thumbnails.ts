// Thumbnails are drawn by the engine, on a small stage of their own, so they cannot go out of date.

import { decorative, html } from '../../ui/kit/dom.ts';
import { clamp } from '../kit.ts';
import { needsFeatures } from '../preview/features.ts';
import { ScenePlayer } from '../preview/scene-player.ts';
import { lengthOf, stillAgeOf } from '../preview/timing.ts';
import { hasProp } from '../work/scene.ts';
import type { Work } from '../work/work.ts';

const THUMBNAIL = { width: 240, height: 180 };
/** The shares of an effect's length at which it is tried. The fullest picture is kept. */
const MOMENTS = [1, 0.45, 0.22, 0.08];
const MAX_CLOSE_UP = 2.2;
/** Less light than this covers under a tenth of a thumbnail. */
const SPARSE = 12 * THUMBNAIL.width * THUMBNAIL.height;
const STILL = { steps: 1, dt: 1 / 60 };
/** A trail is flown in this many steps of this many seconds. */
const FLIGHT = { steps: 10, dt: 0.08 };
/** A fluid or a fire cannot be prewarmed, so it is run for this many steps of this many seconds. */
const RUN_UP = { steps: 32, dt: 0.1 };

interface Light {
  amount: number;
  /** Its middle, and its reach from there, as shares of the picture. */
  x: number;
  y: number;
  reach: number;
}

/** Measures what differs from the background, taken to be the colour of the first pixel. */
function measureLight({ data, width, height }: ImageData): Light {
  const brightness = (at: number): number => data[at]! + data[at + 1]! + data[at + 2]!;
  let [amount, x, y, xx, yy] = [1e-9, 0, 0, 0, 0];
  for (let i = 0; i < width * height; i++) {
    const weight = clamp(Math.abs(brightness(4 * i) - brightness(0)) - 20, 0, 240);
    const [u, v] = [(i % width) / width - 0.5, Math.floor(i / width) / height - 0.5];
    amount += weight;
    x += weight * u;
    y += weight * v;
    xx += weight * u * u;
    yy += weight * v * v;
  }
  const spread = Math.max(xx / amount - (x / amount) ** 2, yy / amount - (y / amount) ** 2, 0);
  return { amount, x: x / amount, y: y / amount, reach: 2.1 * Math.sqrt(spread) };
}

export const blankThumbnail = (): HTMLCanvasElement =>
  decorative(Object.assign(html('canvas', 'thumbnail'), THUMBNAIL));

/** Draws works on canvases, one at a time. */
export class Thumbnails {
  readonly element = decorative(html('div', 'thumbnail-stage'));
  readonly #waiting = new Map<HTMLCanvasElement, Work>();
  #player: Promise<ScenePlayer> | undefined;
  #isBusy = false;

  /** Replaces any request for the same canvas that is still waiting. */
  request(canvas: HTMLCanvasElement, work: Work): void {
    this.#waiting.set(canvas, work);
    if (!this.#isBusy) void this.#drawAll();
  }

  async #drawAll(): Promise<void> {
    this.#isBusy = true;
    // The cards that came into view with this one have then asked too.
    await Promise.resolve();
    while (this.#waiting.size > 0) {
      // One with a feature has shaders to compile and many steps to run, so the others go first.
      const waiting = [...this.#waiting];
      const [canvas, work] = waiting.find(([, { scene }]) => !needsFeatures(scene)) ?? waiting[0]!;
      this.#waiting.delete(canvas);
      // A card still works with no picture, and opening it tells of the fault.
      await this.#draw(canvas, work).catch(() => {});
    }
    this.#isBusy = false;
  }

  async #draw(canvas: HTMLCanvasElement, work: Work): Promise<void> {
    const player = await (this.#player ??= ScenePlayer.open(this.element, {
      manual: true,
      hotkey: false,
      backend: 'webgl2',
      tier: 'medium',
      pixelRatio: 1,
      onWarning() {},
    }));
    await player.load(work.images);
    const context = new OffscreenCanvas(THUMBNAIL.width, THUMBNAIL.height).getContext('2d', {
      willReadFrequently: true,
    })!;

    const { frame, stage } = player;
    const { scene, effect } = work;
    const shoot = async (fill: () => void): Promise<ImageData> => {
      const stops = [
        stage.onFrame(fill),
        stage.afterFrame(() => context.drawImage(this.element.querySelector('canvas')!, 0, 0)),
      ];
      await stage.step(0).finally(() => stops.forEach((stop) => stop()));
      return context.getImageData(0, 0, THUMBNAIL.width, THUMBNAIL.height);
    };

    /** The same particles again, with the camera on their light. */
    const shootClose = ({ x, y, reach, amount }: Light): Promise<ImageData> =>
      shoot(() => {
        // Thin weather fills any view, and can be made out only from near.
        const least = amount < SPARSE && reach > 0.5 ? 2 : 1;
        const closeUp = clamp(0.46 / reach, least, MAX_CLOSE_UP);
        if (closeUp > 1) frame.begin(0, x * frame.view.width, y * frame.view.height);
        frame.view.width /= closeUp;
        frame.view.height /= closeUp;
      });

    /** Starts the effect at an age, and takes the last of some steps. Only that one is read back. */
    const shootAfter = async (age: number, { steps, dt }: typeof STILL): Promise<ImageData> => {
      const advance = (): void => player.advance(scene, dt);
      frame.begin(0, -frame.camera.x, -frame.camera.y);
      player.start(work, age);
      const stop = stage.onFrame(advance);
      try {
        for (let i = 1; i < steps; i++) await stage.step(0);
      } finally {
        stop();
      }
      return shoot(advance);
    };

    if (needsFeatures(scene)) {
      // There is no close-up, as a scene's props would not follow the camera.
      const flows = scene.hasFluid || hasProp(scene, 'fire');
      const picture = await (flows ? shootAfter(0, RUN_UP) : shootAfter(stillAgeOf(work), STILL));
      canvas.getContext('2d')!.putImageData(picture, 0, 0);
      return canvas.classList.add('is-drawn');
    }
    const isSteady = effect.emitters.some(({ rate = 0, duration }) => rate > 10 && !duration);
    let most = 0;
    for (const share of isSteady || scene.isFlying ? [1] : MOMENTS) {
      const light = measureLight(
        await shootAfter(share * lengthOf(effect), scene.isFlying ? FLIGHT : STILL),
      );
      if (light.amount <= most) continue;
      most = light.amount;
      canvas.getContext('2d')!.putImageData(await shootClose(light), 0, 0);
    }
    canvas.classList.add('is-drawn');
  }
}
