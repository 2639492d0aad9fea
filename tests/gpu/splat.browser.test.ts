import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createFluid, createFrame, type Frame, type ParticleKind } from '../../src/gpu/index.ts';
import { countLit, meanRgb, rgbAt } from '../support/pixels.ts';
import { openRig, type Rig } from '../support/rig.ts';

const VIEW = { width: 64, height: 36 };
const STILL = { life: 100, speed: 0, fade: 0 };

let rig: Rig;
beforeAll(async () => {
  rig = await openRig('webgpu', { budget: { cues: 1, effects: 20_000, motes: 100_000 } });
});
afterAll(() => rig.check().finally(() => rig.renderer.destroy()));

function frameOf(dot: Partial<ParticleKind>, compression: number): Frame<'dot'> {
  const frame = createFrame({ dot: { ...STILL, ...dot } });
  Object.assign(frame.view, VIEW);
  frame.hiddenParts.add('backdrop');
  frame.post.compression = compression;
  return frame;
}

/** A picture of so many dots in the pixel at 32, 18. */
function shootPile(count: number, frame: Frame<'dot'>, color = 0xff8040): Promise<ImageData> {
  frame.burst('dot', 0.5, 0.5, count).color(color);
  return rig.shoot(frame);
}

describe('a pile', () => {
  it.each([
    [3, 1.5, 4],
    [20_000, 1.5, 15],
    [300, 5, 1],
  ])(
    '%i dots of radius %d keep their hue, and leave nothing behind',
    async (count, radius, brightness) => {
      const pile = await shootPile(count, frameOf({ radius, brightness }, 1));
      const [red, green, blue] = rgbAt(pile, 32, 18);
      expect(red).toBeGreaterThan(220);
      expect(green / red).toBeCloseTo(0.5, 1);
      expect(blue / red).toBeCloseTo(0.25, 1);

      // Bright enough to spill again, where any light that was left there would show.
      const next = await shootPile(3, frameOf({ brightness: 2 }, 1), 0x0000ff);
      expect(meanRgb(next).map(Math.sign)).toEqual([0, 0, 1]);
      expect(countLit(next, 1)).toBeLessThan(15);
    },
  );

  it('thousands of very faint dots add up to one bright one', async () => {
    const one = meanRgb(await shootPile(1, frameOf({ brightness: 0.5 }, 0)));
    const many = meanRgb(await shootPile(5000, frameOf({ brightness: 0.0001 }, 0)));
    for (const channel of [0, 1, 2]) expect(many[channel]! / one[channel]!).toBeCloseTo(1, 1);
  });
});

it.each([false, true])(
  'a wide mote has the light of a wide dot; with a fluid: %s',
  async (flows) => {
    const kind = { radius: 3, brightness: 0.01 };
    const [one] = meanRgb(await shootPile(50, frameOf(kind, 0), 0xffffff));
    const frame = frameOf(kind, 0);
    Object.assign(frame.motes, { kind: 'dot', count: 5000, filaments: 0, margin: 0 });
    frame.motes.colorA = frame.motes.colorB = 0xffffff;
    if (flows) frame.use(createFluid());
    const [all] = meanRgb(await rig.shoot(frame));
    // Those at the edge lose some of theirs.
    expect(all! / one! / 100).toBeGreaterThan(0.9);
    expect(all! / one! / 100).toBeLessThan(1.05);
  },
);

it('motes in neighbouring slots are born near each other, and yet all lie evenly', async () => {
  const frame = frameOf({}, 1);
  Object.assign(frame.motes, { kind: 'dot', count: 100_000, filaments: 0, margin: 0 });
  await rig.draw(frame);
  const cells = (await rig.renderer.readParticles()).map(
    ({ x, y }) =>
      Math.floor(10 * (x / VIEW.width + 0.5)) + 10 * Math.floor(10 * (y / VIEW.height + 0.5)),
  );
  expect(new Set(cells.slice(99_840, 99_968)).size).toBeLessThan(20);
  for (const count of [10_000, 100_000]) {
    const tally = Array.from({ length: 100 }, () => 0);
    for (const cell of cells.slice(0, count)) tally[cell]!++;
    const variance = tally.reduce((sum, each) => sum + (each - count / 100) ** 2, 0) / 100;
    // Chance alone makes the variance equal to the mean.
    expect(variance / (count / 100)).toBeLessThan(1.5);
  }
});
