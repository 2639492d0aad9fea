import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import {
  type BackendName,
  createFrame,
  type Frame,
  PARTICLE_KINDS,
  type ParticleKind,
  type ParticleSample,
} from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { fly, worstGap } from '../support/flight.ts';
import { openRig, type Rig, rigForTest, until } from '../support/rig.ts';

const STEADY = { life: 2, lifeSpread: 0, speed: 100, speedSpread: 0 };
const KINDS = {
  free: STEADY,
  slowed: { ...STEADY, drag: 3 },
  barelySlowed: { ...STEADY, drag: 0.01 },
  light: { ...STEADY, drag: 2, response: 0.5 },
  brief: { ...STEADY, life: 0.5, lifeSpread: 0.4 },
  cue: { ...STEADY, ring: 'cues' },
} satisfies Record<string, ParticleKind>;
const BUDGET = { cues: 40, effects: 100, motes: 500 };

const rigs = {} as Record<BackendName, Rig>;

beforeAll(async () => {
  for (const backend of BACKENDS) rigs[backend] = await openRig(backend, { budget: BUDGET });
});
afterEach(async () => {
  const nothing = createFrame(KINDS);
  nothing.hiddenParts.add('particles');
  for (const rig of Object.values(rigs)) {
    await rig.check();
    await rig.draw(nothing);
  }
});
afterAll(() => Object.values(rigs).forEach(({ renderer }) => renderer.destroy()));

/** Draws the frame, some seconds on, and reads the particles back. */
async function after(rig: Rig, frame: Frame, seconds: number, fps = 4): Promise<ParticleSample[]> {
  const frames = Math.max(1, Math.round(seconds * fps));
  for (let i = 0; i < frames; i++) {
    frame.begin(seconds / frames);
    await rig.draw(frame);
  }
  return rig.renderer.readParticles();
}

function countByColor(particles: ParticleSample[]): Record<number, number> {
  const counts: Record<number, number> = {};
  for (const { color } of particles) counts[color] = (counts[color] ?? 0) + 1;
  return counts;
}

describe.each(BACKENDS)('on %s', (backend) => {
  it('a burst is born where it was asked for, in its colour, within its arc', async () => {
    const frame = createFrame(KINDS);
    frame.burst('slowed', 30, -40, 25).color(0x123456).speed(80).life(1.5).aim(1, 0.5).drift(5, 7);
    const born = await after(rigs[backend], frame, 0);

    expect(born).toHaveLength(25);
    for (const particle of born) {
      const kind = frame.rowOf('slowed');
      expect(particle).toMatchObject({ x: 30, y: -40, age: 0, life: 1.5, color: 0x123456, kind });
      expect(Math.hypot(particle.vx - 5, particle.vy - 7)).toBeCloseTo(80, 1);
      expect(Math.abs(Math.atan2(particle.vy - 7, particle.vx - 5) - 1)).toBeLessThan(0.251);
    }
  });

  it.each([4, 30, 144])(
    'particles fly as the reference says at %i frames a second',
    async (fps) => {
      const frame = createFrame(KINDS);
      for (const kind of ['free', 'slowed', 'barelySlowed'] as const) frame.burst(kind, 10, 20, 8);
      const born = await after(rigs[backend], frame, 0);
      const flown = await after(rigs[backend], frame, 0.25, fps);

      expect(born).toHaveLength(24);
      const expected = born.map((one) => fly(one, 0.25, frame.kinds[one.kind]!.drag));
      expect(worstGap(flown, expected)).toBeLessThan(0.02);
    },
  );

  it('particles keep their place in the world when the camera moves', async () => {
    const frame = createFrame(KINDS);
    frame.burst('slowed', 0, 0, 8);
    const born = await after(rigs[backend], frame, 0);
    frame.begin(0, 70, -25);
    const flown = await after(rigs[backend], frame, 0.1);

    const expected = born.map((one) => fly({ ...one, x: -70, y: 25 }, 0.1, 3));
    expect(worstGap(flown, expected)).toBeLessThan(0.02);
  });

  it('a force pushes the particles under it by their response, and no others', async () => {
    const frame = createFrame(KINDS);
    frame.burst('light', 300, -200, 4).color(1);
    frame.burst('light', 300, 200, 4).color(2);
    frame.burst('light', -300, -200, 4).color(3);
    frame.burst('slowed', 300, -200, 4).color(4);
    const born = await after(rigs[backend], frame, 0);
    frame.begin(0.2);
    frame.forces.add(300, -200, 380).push(1000, -2000);
    await rigs[backend].draw(frame);

    const expected = born.map((one) => {
      const [ax, ay] = one.color === 1 ? [500, -1000] : [0, 0];
      return fly(one, 0.2, frame.kinds[one.kind]!.drag, ax, ay);
    });
    expect(born).toHaveLength(16);
    expect(worstGap(await rigs[backend].renderer.readParticles(), expected)).toBeLessThan(2);
  });

  it('a force acts for one frame only', async () => {
    const frame = createFrame(KINDS);
    frame.burst('light', 0, 0, 4);
    frame.forces.add(0, 0, 500).push(3000, 0);
    await rigs[backend].draw(frame);
    const born = await rigs[backend].renderer.readParticles();

    const flown = await after(rigs[backend], frame, 0.2);
    const expected = born.map((one) => fly(one, 0.2, 2));
    expect(worstGap(flown, expected)).toBeLessThan(0.02);
  });

  it('each particle expires at the end of its own life, and then the slots are free', async () => {
    const frame = createFrame(KINDS);
    frame.burst('brief', 0, 0, 60);
    const lives = (await after(rigs[backend], frame, 0)).map(({ life }) => life);
    const survivors = (await after(rigs[backend], frame, 0.5)).map(({ life }) => life);

    expect(survivors).toEqual(lives.filter((life) => life > 0.5));
    expect(survivors.length).toBeGreaterThan(10);
    expect(survivors.length).toBeLessThan(50);
    expect(await after(rigs[backend], frame, 0.25)).toEqual([]);
    expect(rigs[backend].renderer.stats().particles.live).toBe(0);
  });

  it('a full ring wraps round and recycles its oldest particles', async () => {
    const frame = createFrame(KINDS);
    let particles: ParticleSample[] = [];
    for (let color = 1; color <= 7; color++) {
      frame.burst('free', 0, 0, 30).color(color);
      particles = await after(rigs[backend], frame, 0.1);
    }
    expect(countByColor(particles)).toEqual({ 4: 10, 5: 30, 6: 30, 7: 30 });
    for (const { x, y, color } of particles)
      expect(Math.hypot(x, y)).toBeCloseTo(10 * (7 - color), 1);
  });

  it('a storm of effects does not starve the cues', async () => {
    const frame = createFrame(KINDS);
    frame.burst('cue', 0, 0, 30).color(1);
    await after(rigs[backend], frame, 0);
    for (let i = 0; i < 5000; i++) frame.burst('free', 0, 0, 1000).color(2);
    frame.burst('cue', 0, 0, 2).color(3);

    const particles = await after(rigs[backend], frame, 0.1);
    expect(countByColor(particles)).toEqual({ 1: 30, 2: BUDGET.effects, 3: 2 });
  });

  it('motes stay alive and round the view, however far the camera goes', async () => {
    const frame = createFrame();
    frame.motes.count = 1e9;
    await after(rigs[backend], frame, 0);
    for (const [dx, dy] of [
      [300, 0],
      [0, -500],
      [1e7, 1e7],
      [0, 0],
    ]) {
      frame.begin(0.1, dx, dy);
      await rigs[backend].draw(frame);
      const motes = await rigs[backend].renderer.readParticles();
      const {
        view,
        motes: { margin },
      } = frame;
      const inBox = motes.filter(
        ({ x, y }) =>
          Math.abs(x) <= view.width / 2 + margin && Math.abs(y) <= view.height / 2 + margin,
      );
      expect(inBox).toHaveLength(BUDGET.motes);
    }
  });

  it('with two frames in flight a draw is skipped, and its bursts and time are carried', async () => {
    const { renderer } = rigs[backend];
    const frame = createFrame(KINDS);
    const before = renderer.stats();
    frame.burst('free', 0, 0, 3).color(1);
    // Neither API reports a finished frame within the task that submitted it.
    const drawn = [renderer.render(frame), renderer.render(frame)];
    frame.burst('free', 50, 0, 5).color(2);
    for (let i = 0; i < 3; i++) {
      frame.begin(0.05, 10, 0);
      drawn.push(renderer.render(frame));
    }
    expect(drawn).toEqual([true, true, false, false, false]);
    expect(renderer.stats().skipped).toBe(before.skipped + 3);

    await until(() => renderer.stats().finished === before.finished + 2);
    const particles = await after(rigs[backend], frame, 0);
    expect(countByColor(particles)).toEqual({ 1: 3, 2: 5 });
    for (const { x, y, age, color } of particles) {
      if (color === 2) expect([x, y, age]).toEqual([20, 0, 0]);
      else expect(Math.hypot(x + 30, y)).toBeCloseTo(15, 1);
    }
  });

  it.each([1, 1025])('the last particle of each range of %i moves', async (size) => {
    const rig = await rigForTest(backend, { budget: { cues: size, effects: size, motes: size } });
    const frame = createFrame({ ...KINDS, mote: { ...STEADY, life: 1e6, speed: 1 } });
    Object.assign(frame.motes, { kind: 'mote', count: size + 1 });
    frame.burst('cue', 0, 0, size + 1);
    frame.burst('free', 0, 0, size + 1);
    const born = await after(rig, frame, 0);

    expect(born).toHaveLength(3 * size);
    expect(rig.renderer.stats().particles).toMatchObject({ live: 3 * size, dropped: 2 });
    const flown = await after(rig, frame, 0.2);
    const expected = born.map((one) => fly(one, 0.2));
    // Each range's last, and not every mote: one at the edge may be reborn.
    const isChecked = (_, i) => i < 2 * size || i === 3 * size - 1;
    expect(worstGap(flown.filter(isChecked), expected.filter(isChecked))).toBeLessThan(0.02);
  });

  it('a pool past the limit is clamped, and its last particle moves', async () => {
    // The least that WebGPU promises, in place of this adapter's gigabyte.
    const limit = vi
      .spyOn(GPUSupportedLimits.prototype, 'maxStorageBufferBindingSize', 'get')
      .mockReturnValue(2 ** 27);
    const rig = await rigForTest(backend, { budget: { cues: 1e12, effects: 1e12, motes: 1e12 } });
    limit.mockRestore();
    const most = backend === 'webgpu' ? 2 ** 22 : 2 ** 23;
    const { cues, ...rest } = rig.renderer.budget;
    expect(rest).toEqual({ effects: 1, plays: 0, motes: most });
    expect(cues).toBeGreaterThan(1_000_000);
    expect(cues).toBeLessThan(most);

    const frame = createFrame(KINDS);
    frame.burst('free', 0, 0, 1).aim(0, 0);
    await rig.draw(frame);
    expect(worstGap(await after(rig, frame, 0.2), [{ x: 20, y: 0, vx: 100, vy: 0 }])).toBeLessThan(
      0.02,
    );
  });
});

it('a dispatch with more workgroups than one dimension allows still steps every particle', async () => {
  const rig = await rigForTest('webgpu', { budget: { motes: 5500 } });
  const limit = vi
    .spyOn(GPUSupportedLimits.prototype, 'maxComputeWorkgroupsPerDimension', 'get')
    .mockReturnValue(2);
  const dispatch = vi.spyOn(GPUComputePassEncoder.prototype, 'dispatchWorkgroups');
  const frame = createFrame({ ...KINDS, mote: { ...STEADY, life: 1e6, speed: 1 } });
  Object.assign(frame.motes, { kind: 'mote', count: 5500 });
  frame.burst('free', 0, 0, 100);
  const born = await after(rig, frame, 0);
  const flown = await after(rig, frame, 0.2);
  const widest = Math.max(...dispatch.mock.calls.map(([x]) => x));
  limit.mockRestore();
  dispatch.mockRestore();

  expect(widest).toBe(2);
  expect(born).toHaveLength(5600);
  // A mote at the edge may be reborn.
  const isInside = (_, i) => Math.abs(born[i].x) < 639 && Math.abs(born[i].y) < 359;
  const expected = born.filter(isInside).map((one) => fly(one, 0.2));
  expect(expected.length).toBeGreaterThan(4000);
  expect(worstGap(flown.filter(isInside), expected)).toBeLessThan(0.02);
});

it('both back ends give the same particles for the same frames', async () => {
  async function run(backend: BackendName): Promise<ParticleSample[]> {
    const rig = await rigForTest(backend, { budget: { cues: 200, effects: 200, motes: 0 } });
    const frame = createFrame();
    for (let i = 0; i < 12; i++) {
      frame.begin(1 / 30, 3, -2);
      for (const kind of Object.keys(PARTICLE_KINDS) as (keyof typeof PARTICLE_KINDS)[])
        frame
          .burst(kind, 20 * i, -100, 5)
          .color(i)
          .scatter(10)
          .trail(-20, 5, 1 / 30);
      frame.forces.add(100, -80, 300).outward(1500).swirl(600).ragged(0.3, 0.5);
      await rig.draw(frame);
    }
    return rig.renderer.readParticles();
  }
  const computed = await run('webgpu');
  const captured = await run('webgl2');

  expect(computed.length).toBeGreaterThan(200);
  const looks = (all: ParticleSample[]): number[][] => all.map(({ kind, color }) => [kind, color]);
  expect(looks(captured)).toEqual(looks(computed));
  expect(worstGap(captured, computed)).toBeLessThan(2);
});
