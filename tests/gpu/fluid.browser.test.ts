// The fluid's real shaders. Its flow is measured as a program would see it: by the particles that ride it.

import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { type BackendName, createFluid, createFrame } from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { openRig, type Rig, rigForTest } from '../support/rig.ts';
import { hideFloatTargets } from './faults.ts';

type Vector = [x: number, y: number];

const STILL = { life: 50, lifeSpread: 0, speed: 0 };
/** Seconds for which a probe rides: too few for the fluid to step. */
const PROBE = 0.004;

const size = ([x, y]: Vector): number => Math.hypot(x, y);
const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
const ring = (x: number, y: number, radius: number): Vector[] =>
  Array.from({ length: 24 }, (_, i) => [
    x + radius * Math.cos((i * Math.PI) / 12),
    y + radius * Math.sin((i * Math.PI) / 12),
  ]);

/** A fluid on a rig, with cells of about 8 units. */
function open(rig: Rig, options?: Parameters<typeof createFluid>[0]) {
  const frame = createFrame({ rider: { ...STILL, ride: 1 }, idler: STILL });
  const fluid = frame.use(createFluid(options));
  Object.assign(frame.view, { width: 960, height: 540 });
  frame.motes.margin = 0;
  rig.renderer.resize(64, 36);

  async function run(pictures: number, dt: number, fill = (): unknown => 0): Promise<void> {
    for (let i = 0; i < pictures; i++) {
      frame.begin(dt);
      fill();
      if (!rig.renderer.render(frame)) await rig.renderer.finished().then(() => rig.draw(frame));
    }
    await rig.renderer.finished();
  }
  async function places(): Promise<Vector[]> {
    return (await rig.renderer.readParticles()).map(({ x, y }) => [x, y]);
  }
  async function flowAt(points: Vector[]): Promise<Vector[]> {
    await run(1, 0, () => points.forEach(([x, y]) => frame.burst('rider', x, y, 1)));
    await run(1, PROBE);
    const moved = await places();
    frame.clear();
    expect(moved).toHaveLength(points.length);
    return moved.map(([x, y], i) => [(x - points[i]![0]) / PROBE, (y - points[i]![1]) / PROBE]);
  }
  /** The mean speeds round a circle: clockwise, and outward. */
  async function flowRound(x: number, y: number, radius: number) {
    const ways = ring(0, 0, 1);
    const flows = await flowAt(ring(x, y, radius));
    return {
      spin: mean(flows.map(([u, v], i) => v * ways[i]![0] - u * ways[i]![1])),
      outward: mean(flows.map(([u, v], i) => u * ways[i]![0] + v * ways[i]![1])),
    };
  }
  return { frame, fluid, run, places, flowAt, flowRound };
}

const rigs = {} as Record<BackendName, Rig>;

beforeAll(async () => {
  for (const backend of BACKENDS) rigs[backend] = await openRig(backend);
});
afterEach(async () => {
  vi.restoreAllMocks();
  for (const rig of Object.values(rigs)) await rig.check();
});
afterAll(() => Object.values(rigs).forEach(({ renderer }) => renderer.destroy()));

describe.each(BACKENDS)('on %s', (backend) => {
  it('a force stirs it, and the projected flow has little divergence', async () => {
    const { frame, run, flowAt } = open(rigs[backend]);
    // Before projection, such a push has as much divergence as curl.
    await run(10, 1 / 30, () => frame.forces.add(0, 0, 70).push(500, 200));
    const points = [20, 40, 60].flatMap((radius) => ring(0, 0, radius));
    const around = points.flatMap(([x, y]) => ring(x, y, 8).filter((_, i) => i % 6 === 0));
    const flows = await flowAt(around);
    const rates = points.map((_, i) => {
      const [east, south, west, north] = flows.slice(4 * i) as [Vector, Vector, Vector, Vector];
      return {
        divergence: Math.abs(east[0] - west[0] + south[1] - north[1]),
        curl: Math.abs(east[1] - west[1] - south[0] + north[0]),
      };
    });
    const curl = mean(rates.map((each) => each.curl));
    expect(curl).toBeGreaterThan(15);
    expect(mean(rates.map((each) => each.divergence)) / curl).toBeLessThan(0.1);
  });

  it('an eddy outlives its cause by 3 s, and carries only what rides', async () => {
    const { frame, fluid, run, places, flowRound } = open(rigs[backend]);
    fluid.vortex(100, -50, 32, 100);
    await run(1, 1 / 30);
    expect((await flowRound(100, -50, 32)).spin).toBeCloseTo(100, -1.3);
    frame.burst('rider', 132, -50, 1);
    frame.burst('idler', 132, -50, 1);
    await run(90, 1 / 30);
    const [rider, idler] = await places();
    frame.clear();
    expect(idler).toEqual([132, -50]);
    expect(rider).not.toEqual(idler);
    expect(Math.hypot(rider![0] - 100, rider![1] + 50)).toBeCloseTo(32, -1.1);
    expect((await flowRound(100, -50, 32)).spin).toBeGreaterThan(30);
  });

  it('no flow crosses a rock or a wall, and what rides goes round', async () => {
    const { frame, fluid, run, places, flowAt } = open(rigs[backend]);
    fluid.current.x = 120;
    const obstruct = (): void => {
      frame.obstacles.circle(0, 100, 60);
      frame.obstacles.segment(-10, -200, 10, -100);
    };
    await run(10, 1 / 20, obstruct);
    expect(Math.max(...(await flowAt(ring(0, 100, 48))).map(size))).toBeLessThan(0.1);
    expect(size((await flowAt([[0, -150]]))[0]!)).toBeLessThan(12);
    expect((await flowAt([[0, 175]]))[0]![0]).toBeGreaterThan(140);

    for (let y = 60; y <= 140; y += 20) frame.burst('rider', -110, y + 8, 1);
    for (let i = 0; i < 6; i++) {
      await run(6, 1 / 20, obstruct);
      for (const [x, y] of await places()) expect(Math.hypot(x, y - 100)).toBeGreaterThan(54);
    }
    expect((await places()).filter(([x]) => x > 0).length).toBeGreaterThanOrEqual(4);
  });

  it('a blast opens a hole', async () => {
    const { frame, fluid, run, places } = open(rigs[backend]);
    for (const [x, y] of ring(0, 0, 15)) frame.burst('rider', x, y, 1);
    fluid.blast(0, 0, 60);
    await run(12, 1 / 30);
    expect(Math.min(...(await places()).map(size))).toBeGreaterThan(35);
  });

  it('it stays in place through camera jumps, resizes, zooms and a tenfold dt', async () => {
    const { frame, fluid, run, flowRound } = open(rigs[backend]);
    fluid.drag = 0;
    frame.begin(0, 1e7, -1e7);
    fluid.vortex(0, 0, 48, 60);
    await run(1, 1 / 30);
    const upsets = [
      () => frame.begin(0, 203.7, -91.2),
      () => rigs[backend].renderer.resize(50, 40),
      () => (frame.view.width = 1300),
      () => frame.begin(1 / 3),
      () => frame.begin(0, -330.1, 150),
    ];
    for (const upset of upsets) {
      upset();
      await run(1, 1 / 30);
      const { spin } = await flowRound(1e7 - frame.camera.x, -1e7 - frame.camera.y, 48);
      expect(spin, String(upset)).toBeCloseTo(60, -1.2);
    }
    // Space that it has never seen is still.
    frame.begin(0, 5000, 0);
    await run(1, 1 / 30);
    expect((await flowRound(126, -59, 48)).spin).toBeCloseTo(0);
  });

  it('it stays finite under absurd stirs, long steps and settings that are no numbers', async () => {
    const { frame, fluid, run, flowAt } = open(rigs[backend]);
    await run(8, 1 / 3, () => {
      for (let i = 0; i < 100; i++) fluid.vortex(i, 0, 40, 1e30);
      for (let i = 0; i < 100; i++) fluid.blast(-i, 0, 200, 1e9);
      fluid.jet(NaN, 0, 40, 1, 1);
      frame.forces.add(0, 0, 400).swirl(1e9);
    });
    fluid.drag = fluid.turbulence = fluid.current.x = NaN;
    await run(2, 1 / 3);
    const speeds = (await flowAt([30, 120, 250].flatMap((r) => ring(0, 0, r)))).map(size);
    expect(speeds.every((speed) => speed < 10_000)).toBe(true);
    expect(Math.max(...speeds)).toBeGreaterThan(10);
  });

  it('the flow carries things the same way at 30 and 144 Hz', async () => {
    const ends: Vector[][] = [];
    const starts = [...ring(-60, 0, 35), ...ring(120, 20, 30)];
    for (const rate of [30, 144]) {
      const { frame, fluid, run, places } = open(rigs[backend]);
      fluid.vortex(-60, 0, 35, 80);
      await run(1, 0, () => starts.forEach(([x, y]) => frame.burst('rider', x, y, 1)));
      await run(rate, 1 / rate, () => frame.forces.add(120, 20, 80).push(0, -250));
      ends.push(await places());
    }
    const gaps = (a: Vector[], b: Vector[]): number[] =>
      a.map(([x, y], i) => Math.hypot(x - b[i]![0], y - b[i]![1]));
    expect(mean(gaps(ends[0]!, starts))).toBeGreaterThan(40);
    expect(mean(gaps(ends[0]!, ends[1]!))).toBeLessThan(3);
  });

  it('it does not flow while it is hidden or below its tier, and starts afresh on another renderer', async () => {
    const { frame, fluid, run, flowRound } = open(rigs[backend]);
    fluid.vortex(0, 0, 40, 100);
    await run(1, 1 / 30);
    frame.hiddenParts.add('fluid');
    await run(1, 1 / 30);
    expect([fluid.isFlowing, (await flowRound(0, 0, 40)).spin]).toEqual([false, expect.closeTo(0)]);

    frame.hiddenParts.clear();
    const other = rigs[backend === 'webgpu' ? 'webgl2' : 'webgpu'];
    fluid.vortex(0, 0, 40, 100);
    frame.burst('rider', 40, 0, 1);
    await other.draw(frame);
    frame.begin(0.02);
    await other.draw(frame);
    expect((await other.renderer.readParticles())[0]!.y).toBeGreaterThan(1.5);

    const choosy = open(rigs[backend], { leastTier: 'medium' });
    await choosy.run(1, 1 / 30);
    expect(choosy.fluid.isFlowing).toBe(false);
  });
});

it('where half-floats cannot be drawn into, riders follow the current alone', async () => {
  hideFloatTargets();
  const rig = await rigForTest('webgl2');
  const { fluid, run, flowAt } = open(rig);
  fluid.current.y = 50;
  fluid.vortex(0, 0, 40, 100);
  await run(2, 1 / 30);
  expect(await flowAt([[40, 0]])).toEqual([[expect.closeTo(0), expect.closeTo(50, 1)]]);
  expect(rig.renderer.stats().resources.map(({ name }) => name)).not.toContain('fluid');
});
