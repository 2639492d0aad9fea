// @pixi/particle-emitter on Pixi 7, as the reference that converted effects are compared with.

import { Emitter, upgradeConfig } from '@pixi/particle-emitter';
import { Assets, Container, Renderer, Texture } from 'pixi7';
import { judge } from '../pixi/judge.ts';
import { BACKGROUND } from '../pixi/measure.ts';
import { type Case, placesOf } from '../pixi/side.ts';

/** The library's picture depends a little on its frame rate, and settles as that rises. */
const STEP = 1 / 240;
/** The plays whose reach decides the view, and the room that is left round them. */
const SCOUTS = 16;
const MARGIN = 1.15;

function emitterOf({ config, images }: Case, parent: Container): Emitter {
  const emitter = new Emitter(
    parent,
    upgradeConfig(structuredClone(config), structuredClone(images)),
  );
  // To play an effect is to set it emitting.
  emitter.autoUpdate = false;
  emitter.emit = true;
  return emitter;
}

function advance(emitters: Emitter[], seconds: number): void {
  const steps = Math.ceil(seconds / STEP);
  for (const emitter of emitters) for (let i = 0; i < steps; i++) emitter.update(seconds / steps);
}

judge((size) => {
  const background = BACKGROUND * 0x010101;
  const renderer = new Renderer({ width: size, height: size, background, antialias: false });
  let world = new Container();
  let emitters: Emitter[] = [];
  return {
    async load(urls) {
      for (const [name, url] of Object.entries(urls)) {
        const asset = await Assets.load(url);
        const textures = asset instanceof Texture ? { [name]: asset } : asset.textures;
        for (const [each, texture] of Object.entries<Texture>(textures)) {
          Texture.removeFromCache(each);
          Texture.addToCache(texture, each);
        }
      }
    },
    viewOf(subject, moments) {
      const all = new Container();
      const scouts = Array.from({ length: SCOUTS }, () => emitterOf(subject, all));
      const reach = moments
        .map((time, i) => (advance(scouts, time - (moments[i - 1] ?? 0)), all.getBounds().clone()))
        .reduce((a, b) => (b.width === 0 ? a : a.width === 0 ? b : a.enlarge(b)));
      const side = MARGIN * Math.max(reach.width, reach.height, 1);
      return { x: reach.x + reach.width / 2, y: reach.y + reach.height / 2, side };
    },
    start(subject, view, across) {
      world = new Container();
      world.position.set(size / 2);
      world.scale.set(size / (view.side * across));
      emitters = placesOf(view, across).map((place) => {
        const parent = world.addChild(new Container());
        parent.position.copyFrom(place);
        return emitterOf(subject, parent);
      });
    },
    async draw(seconds, paper) {
      advance(emitters, seconds);
      renderer.render(world);
      paper.drawImage(renderer.view as HTMLCanvasElement, 0, 0);
      return emitters.reduce((sum, { particleCount }) => sum + particleCount, 0);
    },
  };
});
