// How particles and images look, held against stated pictures.

import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { createFrame, type Frame } from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { countLit, difference, rgbAt } from '../support/pixels.ts';
import { openRig, type Rig, rigForTest } from '../support/rig.ts';
import { effectOf, pixelsOf } from './effects.ts';

const [RED, GREEN, BLUE] = [0xff0000ff, 0x00ff00ff, 0x0000ffff];
const ONE = { life: 1, bursts: [{ count: 1 }], alpha: 1 };
const SQUARE = { ...ONE, images: ['builtin:square'], radius: 8 };
const BUDGET = { cues: 10, effects: 10_000, motes: 0 };

const near = (...rgb: number[]) =>
  rgb.map((value) => expect.toSatisfy((got) => Math.abs(got - value) <= 3));
const at = (picture, x = 0, y = 0) => rgbAt(picture, picture.width / 2 + x, picture.height / 2 + y);

function frameOf(...emitters): Frame {
  const frame = createFrame();
  Object.assign(frame.view, { width: 64, height: 36 });
  frame.post.compression = 0;
  frame.images.set('red', pixelsOf(1, [RED]));
  frame.images.set('green', pixelsOf(1, [GREEN]));
  frame.images.set(
    'lights',
    [RED, GREEN, BLUE].map((color) => pixelsOf(1, [color])),
  );
  if (emitters.length > 0) frame.play(effectOf(...emitters));
  return frame;
}

/** The width and height of what is lit. */
function extentOf(picture): [number, number] {
  const lit = (x, y) => Math.max(...rgbAt(picture, x, y)) > 40;
  const [xs, ys] = [picture.width, picture.height].map((length) => [...Array(length).keys()]);
  return [
    xs.filter((x) => ys.some((y) => lit(x, y))).length,
    ys.filter((y) => xs.some((x) => lit(x, y))).length,
  ];
}

describe.each(BACKENDS)('on %s', (backend) => {
  let rig: Rig;
  beforeAll(async () => void (rig = await openRig(backend, { tier: 'medium', budget: BUDGET })));
  beforeEach(() => void (rig.renderer.allowsPost = false));
  afterEach(() => rig.check());
  afterAll(() => rig.renderer.destroy());

  function shoot(frame: Frame, seconds = 0, fill = () => {}) {
    frame.begin(seconds);
    fill();
    return rig.shoot(frame);
  }

  it('a program that draws one sprite pays for nothing else', async () => {
    // A renderer keeps what any earlier frame needed.
    const fresh = await rigForTest(backend, { tier: 'medium', budget: BUDGET });
    const frame = frameOf();
    frame.hiddenParts.add('post');
    frame.world.glow(0, 0, 5);
    await fresh.draw(frame);
    const names = fresh.renderer.stats().resources.map(({ name }) => name);
    expect(names.toSorted()).toEqual(['blank', 'indices', 'page 0', 'records', 'screen']);
  });

  it.each([true, false])(
    'an opaque sprite or particle keeps its colour (HDR: %s)',
    async (post) => {
      rig.renderer.allowsPost = post;
      const frame = frameOf({ ...SQUARE, offset: [-20, 0], color: '#c8b48a' });
      const sand = frame.images.set('sand', pixelsOf(2, [0xc8b48aff, 0xffffffff]), {
        filter: 'nearest',
      });
      const picture = await shoot(frame, 0, () => frame.world.image(sand, 15, 0, 12));
      expect([at(picture, -20), at(picture, 14), at(picture, 15)]).toEqual([
        [200, 180, 138],
        [200, 180, 138],
        [255, 255, 255],
      ]);
    },
  );

  it('size, colour and alpha follow their curves through every stop', async () => {
    const frame = frameOf({
      ...SQUARE,
      size: [0.5, 2, 1],
      color: [
        [0, '#ff0000'],
        [0.5, '#00ff00'],
        [0.6, '#00ff00'],
        [0.6, '#0000ff'],
      ],
      alpha: [
        [0.5, 1],
        [1, 0],
      ],
    });
    for (const [side, rgb] of [
      [20, near(128, 128, 0)],
      [32, near(0, 255, 0)],
      [24, near(0, 0, 128)],
    ]) {
      const picture = await shoot(frame, 0.25);
      expect(extentOf(picture)).toEqual([side, side]);
      expect(at(picture)).toEqual(rgb);
    }
  });

  it('a dot follows its curves too, and its light grows with its area past 9 px', async () => {
    const frame = frameOf({ ...ONE, radius: 4, color: ['#ff0000', '#0000ff'], alpha: 0.5 });
    const [red, green, blue] = at(await shoot(frame, 0.75));
    expect([red, green, blue / 3]).toEqual(near(31, 0, 31));
    const lit = async (radius) => {
      const bursts = createFrame({ ball: { life: 1, speed: 0, radius } });
      Object.assign(bursts.view, frame.view);
      bursts.post.compression = 0;
      bursts.burst('ball', 0, 0, 1);
      return countLit(await shoot(bursts), 128);
    };
    expect((await lit(16)) / (await lit(8))).toBeCloseTo(4, 0);
  });

  it.each([
    ['add', [164, 228, 100]],
    ['alpha', [114, 178, 50]],
    ['multiply', [75, 100, 50]],
    ['screen', [139, 178, 100]],
  ])('%s blends as it should', async (blend, rgb) => {
    const frame = frameOf({ ...SQUARE, blend, color: '#80ff00', alpha: 0.5 });
    frame.backdrop.space = 0x646464;
    expect(at(await shoot(frame))).toEqual(near(...rgb));
  });

  it('particles lie in their layer, in the order of their emitters and their ages', async () => {
    for (const [layer, rgb] of [
      ['stars', [0, 255, 0]],
      ['particles', [0, 255, 0]],
      ['world', [255, 0, 0]],
      ['threats', [255, 0, 0]],
    ]) {
      const frame = frameOf(
        { ...SQUARE, layer, color: 0x0000ff },
        { ...SQUARE, layer, color: 0xff0000 },
      );
      const picture = await shoot(frame, 0, () =>
        frame.world.image(frame.images.get('green'), 0, 0, 4),
      );
      expect([at(picture), at(picture, 5)], layer).toEqual([rgb, [255, 0, 0]]);
    }
    const stream = {
      life: 1,
      alpha: 1,
      rate: 4,
      radius: 8,
      images: ['red', 'green'],
      pick: 'in turn',
    };
    expect(at(await shoot(frameOf(stream), 0.4))).toEqual([0, 255, 0]);
    expect(at(await shoot(frameOf({ ...stream, newest: 'behind' }), 0.4))).toEqual([255, 0, 0]);
  });

  it('a flipbook runs over a life or at its own rate, and images are picked at random', async () => {
    const book = (images, x) => ({ ...SQUARE, images, offset: [x, 0] });
    const frame = frameOf(
      book(['lights'], -20),
      book([{ frames: ['red', 'green'], fps: 4, loop: true }], 0),
      book([{ frames: ['lights'], fps: 8 }], 20),
    );
    for (const expected of ['RGB', 'GRB', 'BGB']) {
      const picture = await shoot(frame, 0.3);
      expect([-20, 0, 20].map((x) => 'RGB'[at(picture, x).indexOf(255)]).join('')).toBe(expected);
    }
    const shape = { type: 'box', width: 64, height: 36 };
    const { data } = await shoot(
      frameOf({ ...ONE, bursts: [{ count: 5000 }], radius: 1, shape, images: ['red', 'green'] }),
    );
    expect(data.filter((value, i) => i % 4 === 0 && value > 128).length / (64 * 36)).toBeCloseTo(
      0.5,
      1,
    );
  });

  it.each([
    ['lies along +x', {}, [24, 8]],
    ['is turned', { rotation: 90 }, [8, 24]],
    ['spins', { spin: 90, spinAcceleration: 360 }, [8, 24]],
    ['faces its launch', { facing: 'launch', direction: 90 }, [8, 24]],
    ['faces its travel', { facing: 'travel', gravity: [0, 16] }, [8, 24]],
    ['streaks', { stretch: 1, streak: 0.5, speed: 16, direction: 90 }, [8, 16]],
    ['tumbles', { tumble: 720, bursts: [{ count: 60 }] }, [24, 8]],
  ])('an image %s', async (_, fields, extent) => {
    const frame = frameOf({ ...SQUARE, radius: 4, stretch: 3, ...fields });
    expect(extentOf(await shoot(frame, 0.5))).toEqual(extent);
  });

  it('a tumbling image narrows and widens', async () => {
    const frame = frameOf({ ...SQUARE, tumble: 180 });
    const heights = [];
    for (let i = 0; i < 8; i++) heights.push(extentOf(await shoot(frame, 0.12))[1]);
    expect(Math.min(...heights)).toBeLessThan(5);
    expect(Math.max(...heights)).toBeGreaterThan(14);
  });

  it('sprites and an emitter take images from several pages, with no neighbour bleeding in', async () => {
    const frame = frameOf();
    const large = frame.images.set('large', pixelsOf(600, Array(600 * 8).fill(BLUE)));
    expect(large.page).not.toBe(frame.images.get('red').page);
    frame.play(
      effectOf({
        ...SQUARE,
        bursts: [],
        rate: 2,
        speed: 20,
        direction: 0,
        images: ['red', 'large'],
        pick: 'in turn',
        radius: 4,
      }),
      0,
      12,
    );
    const picture = await shoot(frame, 0.9, () => {
      for (let i = 0; i < 70; i++) frame.world.image(frame.images.get('red'), -20, 0, 10);
      frame.world.image(large, 0, -10, 0.5).image(frame.images.get('green'), 20, 0, 10);
    });
    expect([
      at(picture, -25, -5),
      at(picture, 0, -10),
      at(picture, 24, 4),
      at(picture, 18, 12),
    ]).toEqual([
      [255, 0, 0],
      [0, 0, 255],
      [0, 255, 0],
      [255, 0, 0],
    ]);
    expect(at(picture, 8, 12)[2] + at(picture, 8, 11)[2]).toBeGreaterThan(20);
  });

  it('a replaced image shows at once, and a deleted one leaves the rest drawing', async () => {
    const frame = frameOf({ ...SQUARE, images: ['red'] }, { ...SQUARE, offset: [20, 0] });
    await shoot(frame);
    frame.images.set('red', pixelsOf(1, [BLUE]));
    expect(at(await shoot(frame))).toEqual([0, 0, 255]);
    frame.images.delete('red');
    const picture = await shoot(frame);
    expect([at(picture), at(picture, 20)]).toEqual([
      [0, 0, 0],
      [255, 255, 255],
    ]);
  });

  it('a circle is round in a picture of another shape than the view', async () => {
    const frame = frameOf();
    frame.view.width = 10;
    const [width, height] = extentOf(await shoot(frame, 0, () => frame.world.ring(0, 0, 12, 2)));
    expect(width).toBe(height);
  });

  it.each([NaN, Infinity])('a %d anywhere costs only its own record', async (bad) => {
    rig.renderer.allowsPost = true;
    const draw = async (spoil) => {
      const frame = frameOf({ ...SQUARE, offset: [-20, 0] });
      spoil(frame);
      await shoot(frame);
      return shoot(frame, 0.1, () => {
        spoil(frame);
        frame.world.glow(10, 0, 10).tint(0xff8800, 2);
      });
    };
    const clean = await draw(() => {});
    const spoiled = await draw((frame) => {
      frame.world.glow(0, 0, 30).tint(0xffffff, bad).ring(bad, 0, 9, 2);
      frame.veils.add(0, 0, bad, { radius: 1, reach: 1, halfAngle: 1 }, 1);
      frame.forces.add(0, 0, 90).outward(bad);
      frame.obstacles.circle(0, bad, 5);
      frame.burst('spark', 0, 0, bad);
      frame.burst('spark', 0, 0, 5).life(bad);
      frame.play(effectOf(SQUARE), bad, 0);
      frame.post.invert = frame.backdrop.vignette = frame.view.width = bad;
    });
    expect(difference(clean, spoiled).mean).toBe(0);
    expect(rig.renderer.stats().particles).toMatchObject({ live: 1, dropped: 0 });
    expect(rig.warnings.filter((line) => line.includes('not finite'))).toHaveLength(1);
  });

  it('the 2,049th burst of a picture is made', async () => {
    const frame = frameOf();
    for (let i = 0; i < 5000; i++) frame.burst('spark', 0, 0, 1).life(30);
    await shoot(frame);
    await shoot(frame, 5);
    expect(await rig.renderer.readParticles()).toHaveLength(5000);
  });

  it('a dust pattern that is set while the backdrop is hidden is kept', async () => {
    const draw = async (isHiddenFirst) => {
      const frame = createFrame();
      frame.backdrop.haze = 1;
      await shoot(frame);
      frame.dustPattern = { ...frame.dustPattern, leanX: 6 };
      if (isHiddenFirst) frame.hiddenParts.add('backdrop');
      await shoot(frame);
      frame.hiddenParts.clear();
      return shoot(frame);
    };
    expect(difference(await draw(true), await draw(false)).mean).toBe(0);
  });

  it('transparent output is premultiplied, and light has an alpha', async () => {
    const clear = await rigForTest(backend, { transparent: true, tier: 'medium', budget: BUDGET });
    for (const post of [false, true]) {
      clear.renderer.allowsPost = post;
      const frame = frameOf(
        { ...SQUARE, radius: 4, offset: [-20, 0], color: '#000000', alpha: 0.5 },
        { ...SQUARE, radius: 4, color: '#ff8000', alpha: 0.5, blend: 'add' },
        { ...SQUARE, radius: 4, offset: [20, 0], color: '#ff0000', blend: 'multiply' },
      );
      frame.post.bloom = 0;
      frame.backdrop.space = 0xffffff;
      const { data } = await clear.shoot(frame);
      const rgbaAt = (x) => [...data.subarray(4 * (18 * 64 + 32 + x)).subarray(0, 4)];
      expect([rgbaAt(-20), rgbaAt(0), rgbaAt(10), rgbaAt(20)]).toEqual([
        near(0, 0, 0, 128),
        near(255, 128, 0, 128),
        [0, 0, 0, 0],
        [0, 0, 0, 0],
      ]);
    }
  });

  it('the renderer draws by itself in a Worker', async () => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.postMessage(backend);
    const { data } = await new Promise((resolve, reject) =>
      Object.assign(worker, { onmessage: resolve, onerror: reject }),
    );
    worker.terminate();
    expect(data.backend).toBe(backend);
    expect(countLit(data.picture, 200)).toBeGreaterThan(50);
    expect(rgbAt(data.picture, 0, 0)).toEqual([0, 0, 0]);
  });
});
