// Each ready-made effect does what its name promises, by the particles that the real shaders make.

import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createFrame, type Frame, type Play, type PlayOptions } from '../../src/gpu/index.ts';
import { EFFECTS } from '../../src/stage/index.ts';
import { pixelsOf } from '../gpu/effects.ts';
import { BACKENDS } from '../support/backends.ts';
import { openRig, type Rig } from '../support/rig.ts';

const mean = (items, read) => items.reduce((sum, item) => sum + read(item), 0) / items.length;
const share = (items, holds) => mean(items, (item) => Number(holds(item)));
const reach = ({ x, y }) => Math.hypot(x, y);
/** Its speed away from the origin. */
const outward = ({ x, y, vx, vy }) => (x * vx + y * vy) / Math.hypot(x, y);
const range = (values: number[]) => Math.max(...values) - Math.min(...values);
const floorAt = (y: number) => (frame: Frame) => frame.obstacles.segment(-2000, y, 2000, y);

describe.each(BACKENDS)('on %s', (backend) => {
  let rig: Rig;
  let frame: Frame;
  let handle: Play;
  beforeAll(async () => void (rig = await openRig(backend, { transparent: true })));
  afterEach(async () => {
    await rig.check();
    expect(rig.warnings.splice(0)).toEqual([]);
  });
  afterAll(() => rig.renderer.destroy());

  /** Plays an effect at the origin of a view of 800×450. */
  function play(name: keyof typeof EFFECTS, options?: PlayOptions, onto = createFrame()): void {
    frame = onto;
    Object.assign(frame.view, { width: 800, height: 450 });
    handle = frame.play(EFFECTS[name], 0, 0, options);
  }

  /** Draws one long step, and returns the particles of each emitter. */
  async function after(seconds: number, stage = (_frame: Frame): unknown => 0) {
    frame.begin(seconds);
    stage(frame);
    await rig.draw(frame);
    const particles = await rig.renderer.readParticles();
    expect(particles.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
    return Array.from({ length: 8 }, (_, i) => particles.filter(({ kind }) => kind === i));
  }

  /** The present picture's pixels, each with its place in the view. */
  async function look() {
    frame.begin(0);
    const { data, width } = await rig.shoot(frame);
    return Array.from({ length: data.length / 4 }, (_, i) => {
      const [red, green, blue, alpha] = data.subarray(4 * i);
      const [x, y] = [12.5 * (i % width) - 400, 12.5 * Math.floor(i / width) - 225];
      return { x, y, red, green, blue, alpha };
    });
  }

  const isDark = ({ red, alpha }) => alpha > 150 && red < 100;
  const isFiery = ({ red, blue, alpha }) => alpha > 200 && red > 220 && blue < 170;

  it('a campfire burns below its dark smoke', async () => {
    play('campfire');
    await after(4);
    const pixels = await look();
    const [smoke, fire] = [pixels.filter(isDark), pixels.filter(isFiery)];
    expect(Math.min(smoke.length, fire.length)).toBeGreaterThan(10);
    expect(mean(smoke, ({ y }) => y)).toBeLessThan(mean(fire, ({ y }) => y) - 80);
  });

  it('an explosion is fire, then smoke, and then nothing', async () => {
    play('explosion');
    await after(0.2);
    expect((await look()).filter(isFiery).length).toBeGreaterThan(100);
    await after(0.75);
    const pixels = await look();
    expect(pixels.filter(isDark).length).toBeGreaterThan(50);
    expect(pixels.filter(isFiery).length).toBeLessThan(5);
    expect((await after(1.5)).flat()).toEqual([]);
    expect(handle.isDone).toBe(true);
  });

  it('a rocket of the fireworks rises, and bursts in its own colour', async () => {
    play('fireworks', { amount: 0.1 });
    const [[rocket], , , none] = await after(0.85);
    expect(none).toEqual([]);
    const [, , , stars] = await after(0.45);
    expect(stars.map(({ color }) => color)).toEqual(Array(130).fill(rocket.color));
    expect(mean(stars, ({ y }) => y)).toBeLessThan(Math.min(50, rocket.y));
  });

  it('confetti flies up in six colours, and drifts down turning over', async () => {
    play('confetti');
    const thrown = (await after(0.2)).flat();
    expect(thrown.every(({ y }) => y < 0)).toBe(true);
    expect(new Set(thrown.map(({ color }) => color)).size).toBe(6);
    expect((await after(2)).flat().every(({ vy }) => vy > 0 && vy < 130)).toBe(true);
    for (const { tumble } of EFFECTS.confetti.emitters) expect(tumble![0]).toBeGreaterThan(180);
  });

  it('dissolve shows a text whole, and blows it away from the left', async () => {
    play('dissolve', { text: 'HHHH' });
    const [whole] = await after(0.3);
    expect(whole.length).toBeGreaterThan(5000);
    expect(whole.every(({ age }) => age < 0)).toBe(true);
    const [pixels] = await after(1);
    const [gone, left] = [pixels.filter(({ age }) => age > 0), pixels.filter(({ age }) => age < 0)];
    expect(mean(gone, ({ x }) => x)).toBeLessThan(mean(left, ({ x }) => x) - 100);
    expect((await after(3)).flat()).toEqual([]);
  });

  it('dissolve takes an image, in its colours', async () => {
    const withLogo = createFrame();
    withLogo.images.set('logo', pixelsOf(3, [0xff0000ff, 0, 0x0000ffff]));
    play('dissolve', { image: 'logo' }, withLogo);
    expect((await after(0.1))[0]).toMatchObject([
      { x: -1, color: 0xff0000 },
      { x: 1, color: 0x0000ff },
    ]);
  });

  it('rain splashes at the foot of the view, or on what is in its way', async () => {
    play('rain');
    const [, ripples, splashes] = await after(0.1);
    expect(Math.min(ripples.length, splashes.length)).toBeGreaterThan(100);
    expect(splashes.every(({ y }) => y > 100 && y < 340)).toBe(true);
    const [drops, , onRoof] = await after(1.5, floorAt(-100));
    expect(drops.every(({ y }) => y < -100)).toBe(true);
    expect(mean(onRoof, ({ y }) => Math.abs(y + 100))).toBeLessThan(15);
  });

  it.each([
    ['snow', 10],
    ['petals', 9],
  ] as const)('%s fills the view at once, and falls for %i s', async (name, seconds) => {
    play(name);
    const all = (await after(0)).flat();
    expect(all.every(({ vy, life }) => vy > 0 && life === seconds)).toBe(true);
    const quarters = all
      .filter(({ x, y }) => Math.abs(x) < 400 && Math.abs(y) < 300)
      .map(({ x, y }) => `${Math.floor(x / 400)},${Math.floor(y / 150)}`);
    expect(new Set(quarters).size).toBe(8);
  });

  it('a fountain throws water up, which splashes where it comes down', async () => {
    play('fountain');
    const [, , , jet, , splashes] = await after(2);
    expect(Math.min(...jet.map(({ y }) => y))).toBeLessThan(-250);
    expect(Math.abs(mean(splashes, ({ y }) => y))).toBeLessThan(30);
    expect(range(splashes.map(({ x }) => x))).toBeGreaterThan(450);
  });

  it('bubbles float up and pop', async () => {
    play('bubbles', { amount: 10 });
    const [bubbles, spray] = await after(4);
    expect(bubbles.every(({ vy }) => vy < 0)).toBe(true);
    expect(mean(spray, ({ y }) => y)).toBeLessThan(-100);
  });

  it('magic bursts every way, and ends', async () => {
    play('magic');
    const [, , , dust] = await after(0.3);
    expect(share(dust, (one) => outward(one) > 0)).toBeGreaterThan(0.95);
    expect(share(dust, ({ x }) => x > 0)).toBeCloseTo(0.5, 0.7);
    await after(2.5);
    expect(handle.isDone).toBe(true);
  });

  it('a portal draws its dust inward, inside a rim that runs round', async () => {
    play('portal');
    const [, , dust, , , rim] = await after(2);
    const moving = dust.filter(({ age }) => age > 0 && age < 1.5);
    expect(share(moving, (one) => outward(one) < 0)).toBe(1);
    expect(share(rim, ({ x, y, vx, vy }) => x * vy - y * vx < 0)).toBe(1);
  });

  it('a trail lies along the way that it was moved', async () => {
    play('trail');
    const [ribbon] = await after(0.1, () => (handle.x = 300));
    expect(range(ribbon.map(({ x }) => x))).toBeGreaterThan(290);
    expect(range(ribbon.map(({ y }) => y))).toBe(0);
  });

  it('fireflies are all over the view at once, and glow yellow-green', async () => {
    play('fireflies');
    const [flies] = await after(0);
    expect(range(flies.map(({ x }) => x))).toBeGreaterThan(800);
    const lit = (await look()).filter(({ alpha }) => alpha > 50);
    expect(mean(lit, ({ green, blue }) => green - 2 * blue)).toBeGreaterThan(50);
  });

  it('silk spreads in threads that the swirls bend', async () => {
    play('silk');
    const [, threads] = await after(0);
    const aims = threads.map(({ vx, vy }) => `${Math.round(vx + 0.1)},${Math.round(vy + 0.1)}`);
    expect(new Set(aims).size).toBe(120);
    const stray = ({ x, y, vx, vy, age }) => Math.hypot(x - vx * age, y - vy * age);
    expect(mean(threads, stray)).toBeGreaterThan(10);
  });

  it('welding sparks bounce off a floor', async () => {
    play('welding');
    const [, sparks] = await after(2, floorAt(60));
    expect(sparks.every(({ y }) => y < 60)).toBe(true);
    expect(sparks.filter(({ y, vy }) => y > 10 && vy < -20).length).toBeGreaterThan(20);
  });

  it('a thruster fires backward from the way that it faces', async () => {
    play('thruster', { angle: -Math.PI / 2 });
    const [, , flames] = await after(1);
    expect(share(flames, ({ x, y }) => y > 4 * Math.abs(x))).toBe(1);
  });

  it('an aurora is green below and violet above', async () => {
    play('aurora');
    await after(0);
    const pixels = (await look()).filter(({ alpha }) => alpha > 30);
    const height = (isIn) => mean(pixels.filter(isIn), ({ y }) => -y);
    expect(height(({ green, blue }) => blue > 2 * green)).toBeGreaterThan(
      height(({ green, blue }) => green > blue) + 50,
    );
  });

  it('the stars of a warp race outward, past the edge of the view', async () => {
    play('warp');
    const [, stars] = await after(0);
    expect(share(stars, (one) => outward(one) > 0)).toBe(1);
    expect(Math.max(...stars.map(reach))).toBeGreaterThan(500);
  });

  it('a galaxy has a hundred thousand stars, and two arms that turn', async () => {
    /** How strongly the stars at one distance gather in two arms, and at what angle. */
    function armsOf(stars) {
      const ring = stars.filter((star) => Math.abs(reach(star) - 120) < 5);
      const along = (wave) => mean(ring, ({ x, y }) => wave(2 * Math.atan2(y, x)));
      return [along(Math.cos), along(Math.sin)];
    }
    play('galaxy');
    const emitters = await after(0);
    expect(emitters.flat().filter(({ age }) => age >= 0).length).toBeGreaterThan(99_000);
    const [before, later] = [armsOf(emitters[2]), armsOf((await after(4))[2])];
    expect(Math.hypot(...before)).toBeGreaterThan(0.3);
    expect(before[0] * later[0] + before[1] * later[1]).toBeLessThan(-0.1);
  });
});
