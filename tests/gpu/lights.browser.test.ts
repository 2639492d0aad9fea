// The lights' real shaders. A pixel is a world unit, and the camera is at the picture's middle.

import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createFrame, createLights, type Frame, type Lights } from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { difference, rgbAt } from '../support/pixels.ts';
import { openRig, type Rig } from '../support/rig.ts';

const SIZE = { width: 160, height: 90 };
const STILL = { life: 50, lifeSpread: 0, speed: 0, fade: 0, radius: 3, brightness: 0.1 };

const colorAt = (picture: ImageData, x: number, y: number) =>
  rgbAt(picture, x + SIZE.width / 2, y + SIZE.height / 2);
const redAt = (picture: ImageData, x: number, y: number): number => colorAt(picture, x, y)[0];

function paint(side: number, rgba: (x: number, y: number) => number[]): ImageData {
  const place = (i: number): number => (2 * (i + 0.5)) / side - 1;
  const pixels = Array.from({ length: side * side }, (_, i) =>
    rgba(place(i % side), place(Math.floor(i / side))),
  );
  return new ImageData(new Uint8ClampedArray(pixels.flat()), side);
}

const GREY = paint(32, () => [40, 40, 40, 255]);
/** A dome, with green up, at half the image's resolution. */
const DOME = paint(16, (x, y) => [127.5 + 90 * x, 127.5 - 90 * y, 255, 255]);
/** A flat face that leans toward the image's top. */
const LEANS_UP = paint(8, () => [128, 235, 195, 255]);

describe.each(BACKENDS)('on %s', (backend) => {
  let rig: Rig;
  beforeAll(async () => {
    rig = await openRig(backend, { budget: { cues: 10, effects: 100, motes: 800 } });
    rig.renderer.resize(SIZE.width, SIZE.height);
  });
  afterEach(() => rig.check());
  afterAll(() => rig.renderer.destroy());

  function open(haze = 0) {
    const frame = createFrame({ dot: STILL });
    const lights = frame.use(createLights());
    Object.assign(frame.view, SIZE);
    frame.post.compression = 0;
    lights.haze = haze;
    const shoot = (fill: (lights: Lights, frame: Frame) => unknown): Promise<ImageData> => {
      frame.begin(0.01);
      fill(lights, frame);
      return rig.shoot(frame);
    };
    return { frame, shoot };
  }

  it('nothing runs, and no memory is taken, until a light is in view', async () => {
    const { frame, shoot } = open(1);
    const ran = (): string[] => rig.passes.filter((pass) => /shadows|lights|haze/.test(pass));
    await shoot((lights) => (lights.add(500, 0, 100), frame.obstacles.circle(0, 0, 9)));
    expect(ran()).toEqual([]);
    expect(rig.renderer.stats().resources.map(({ name }) => name)).not.toContain('lightColors');

    await shoot((lights) => (lights.add(0, 0, 50), frame.obstacles.circle(20, 0, 9)));
    expect(ran()).toEqual(['shadows', 'lights', 'haze']);
    frame.hiddenParts.add('lights');
    expect(redAt(await shoot((lights) => lights.add(0, 0, 50)), 0, 0)).toBe(0);
    expect(ran()).toEqual([]);
  });

  it('a circle, a box and a segment each cast a shadow away from each light, and are lit themselves', async () => {
    const picture = await open(1).shoot((lights, { obstacles }) => {
      lights.add(-20, -10, 200).tint(0xff0000);
      lights.add(60, -30, 200).tint(0x0000ff);
      obstacles.circle(10, 5, 8);
      obstacles.box(-45, -10, 4, 16);
      obstacles.segment(-26, -25, -14, -25);
      // A light inside an obstacle is not put out by it.
      obstacles.circle(-20, -10, 3);
    });
    for (const [x, y] of [
      [40, 20],
      [-65, -10],
      [-20, -40],
    ] as const)
      expect(redAt(picture, x, y), `${x}, ${y}`).toBeLessThan(4);
    for (const [x, y] of [
      [40, -10],
      [10, 5],
      [-40, -10],
      [-20, 30],
    ] as const)
      expect(redAt(picture, x, y), `${x}, ${y}`).toBeGreaterThan(100);
    expect(colorAt(picture, 40, 20)[2]).toBeGreaterThan(100);
    expect(colorAt(picture, -15, 22)[2]).toBeLessThan(4);
  });

  it('dots, images and motes take a light’s colour, but not in shadow or out of its reach', async () => {
    const { frame, shoot } = open();
    const shine = (lights: Lights): void => {
      lights.add(-40, -20, 90).tint(0xff0000, 4);
      frame.obstacles.circle(-40, 0, 12);
    };
    const places = [
      [-15, -20],
      [-40, 30],
      [70, -20],
    ] as const;
    const expectLit = (dark: ImageData, lit: ImageData): void => {
      const [open, shaded, far] = places.map(([x, y]) => redAt(lit, x, y) / redAt(dark, x, y));
      expect(open).toBeGreaterThan(1.5);
      expect(colorAt(lit, ...places[0])[2]).toBeLessThan(colorAt(dark, ...places[0])[2]);
      expect(shaded).toBeCloseTo(1, 1);
      expect(far).toBeCloseTo(1, 1);
    };
    expectLit(
      await shoot(() => places.map(([x, y]) => frame.burst('dot', x, y, 2))),
      await shoot(shine),
    );

    frame.clear();
    const puff = { ...STILL, images: ['builtin:disc'], brightness: 0.2, bursts: [{ count: 1 }] };
    for (const [x, y] of places) frame.play({ version: 1, emitters: [puff] }, x, y);
    expectLit(await shoot(() => 0), await shoot(shine));

    frame.clear();
    frame.setKind('dot', { ...STILL, radius: 8, brightness: 0.04 });
    Object.assign(frame.motes, { count: 800, filaments: 0, margin: 0 });
    expectLit(await shoot(() => 0), await shoot(shine));
  });

  it('a normal map lights the side that faces the light, however its sprite is turned or mirrored', async () => {
    const { frame, shoot } = open();
    const dome = frame.images.set('dome', GREY, { normals: DOME });
    const face = frame.images.set('face', GREY, { normals: LEANS_UP });
    const plain = frame.images.set('plain', GREY);
    const unlit = await shoot(() => frame.world.image(dome, 0, 0));
    expect(difference(unlit, await shoot(() => frame.world.image(plain, 0, 0))).mean).toBe(0);

    for (const [x, y] of [
      [1, 0],
      [0, -1],
    ] as const) {
      const picture = await shoot((lights) => {
        lights.add(60 * x, 60 * y, 300).height(10);
        frame.world.image(dome, 0, 0).turned(2);
      });
      expect(redAt(picture, 12 * x, 12 * y)).toBeGreaterThan(100);
      expect(redAt(picture, -12 * x, -12 * y)).toBeLessThan(45);
    }

    const picture = await shoot((lights) => {
      lights.add(0, -300, 900).tint(0xffffff, 2).height(0);
      frame.world.image(face, -60, 0, 0.5);
      frame.world.image(face, -30, 0, 0.5).turned(Math.PI);
      frame.world.image(face, 0, 0, 0.5).stretched(1, -1);
      frame.world.image(face, 30, 0, 0.5).stretched(-1, 1);
      // What lies over a lit sprite hides its light too.
      frame.world.image(face, 60, 0, 0.5).image(plain, 60, 0, 0.5);
    });
    const isLit = [-60, -30, 0, 30, 60].map((x) => redAt(picture, x, 0) > 60);
    expect(isLit).toEqual([true, false, false, true, false]);
  });

  it('chrome catches a light', async () => {
    const { frame, shoot } = open();
    await rig.renderer.setAtlas(
      paint(32, (_, y) => (y < 0 ? [20, 20, 20, 255] : [128, 128, 255, 255])),
    );
    const hull = { u0: 0, v0: 0, u1: 1, v1: 0.5, width: 30, height: 30 };
    const glint = async (sheen: number): Promise<number> => {
      const draw = (): unknown => frame.chrome.image(hull, 0, 0).tint(0).sheen(sheen).cover(0.3);
      const dark = await shoot(draw);
      const lit = await shoot(
        (lights) => (lights.add(20, 0, 200).tint(0xff0000, 0.3).height(40), draw()),
      );
      return redAt(lit, 0, 0) - redAt(dark, 0, 0);
    };
    const metal = await glint(0);
    expect(metal).toBeGreaterThan(10);
    expect(await glint(1)).toBeGreaterThan(2 * metal);
  });

  it('a light that is no number, or one too many, is dropped with a warning and spoils no other', async () => {
    const picture = await open(1).shoot((lights) => {
      lights.add(NaN, 0, 50);
      lights.add(0, 0, -50);
      for (let i = 0; i < 30; i++) lights.add(-50, 0, 20).tint(0xffffff, 0.1);
      lights.add(50, 0, 20);
    });
    expect([redAt(picture, -50, 0) > 200, redAt(picture, 0, 0), redAt(picture, 50, 0)]).toEqual([
      true,
      0,
      0,
    ]);
    expect(rig.warnings.splice(0).join()).toMatch(/lights holds 32 .*not finite/);
  });
});

it('normal maps that do not match their frames, and a tier that is none, are refused by name', () => {
  const { images } = createFrame();
  expect(() => images.set('rock', [GREY, GREY], { normals: DOME })).toThrow(/"rock".*each frame/);
  expect(() => createLights({ leastTier: 'ultra' as 'high' })).toThrow(/leastTier.*"ultra"/);
});
