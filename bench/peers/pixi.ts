// PixiJS at its best: a ParticleContainer on WebGL2 that uploads only what changes.

import { Container, Particle, ParticleContainer, Texture, WebGLRenderer } from 'pixi.js';
import { enter } from '../contenders/stage.ts';
import {
  bearSpark,
  HEIGHT,
  paintSprite,
  paintSquare,
  PLAIN_SPARK as SPARK,
  scatterSparks,
  SPARK_FLOATS,
  SPRITE,
  spritePlace,
  WIDTH,
} from '../workloads/scene.ts';

const DOT_SIDE = 32;
const CENTRED = { anchorX: 0.5, anchorY: 0.5 };

type Scene = [container: ParticleContainer, update: () => void];

function textureOf(image: ImageData): Texture {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return Texture.from(canvas);
}

function openSparks(count: number): Scene {
  const texture = textureOf(
    paintSquare(DOT_SIDE, (x, y) => [255, 255, 255, 255 * (1 - x * x - y * y)]),
  );
  const scale = (2 * SPARK.radius) / DOT_SIDE;
  const look = { texture, ...CENTRED, scaleX: scale, scaleY: scale, tint: SPARK.color };
  const particles = Array.from({ length: count }, () => new Particle(look));
  const tint = particles[0]!.color & 0xffffff;
  const sparks = scatterSparks(count);
  const { kept, step } = SPARK;
  const dynamicProperties = { position: true, color: true };
  const container = new ParticleContainer({
    texture,
    particles,
    dynamicProperties,
    blendMode: 'add',
  });
  const update = (): void => {
    for (let i = 0, at = 0; i < count; i++, at += SPARK_FLOATS) {
      if ((sparks[at + 4]! += step) >= sparks[at + 5]!) bearSpark(sparks, at);
      const particle = particles[i]!;
      particle.x = sparks[at]! += (sparks[at + 2]! *= kept) * step;
      particle.y = sparks[at + 1]! += (sparks[at + 3]! *= kept) * step;
      // The packed colour, without the `alpha` setter's checks.
      particle.color = tint | ((255.5 - (255 * sparks[at + 4]!) / sparks[at + 5]!) << 24);
    }
  };
  return [container, update];
}

function openSprites(count: number): Scene {
  const texture = textureOf(paintSprite());
  const particles = Array.from(
    { length: count },
    (_, i) => new Particle({ texture, ...CENTRED, ...spritePlace(i), rotation: i }),
  );
  const dynamicProperties = { position: true, rotation: true };
  const update = (): void => {
    for (const particle of particles) particle.rotation += SPRITE.spin;
  };
  return [new ParticleContainer({ texture, particles, dynamicProperties }), update];
}

enter(async (canvas, { scene, count }) => {
  const renderer = new WebGLRenderer();
  const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  await renderer.init({ canvas, context, width: WIDTH, height: HEIGHT, antialias: false });
  const [container, update] = scene === 'sparks' ? openSparks(count) : openSprites(count);
  container.update();
  // The blend mode of the root is ignored.
  const stage = new Container({ children: [container] });
  return () => {
    update();
    renderer.render(stage);
  };
});
