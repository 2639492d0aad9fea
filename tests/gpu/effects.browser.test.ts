// What emitters make and how it moves, read back from the real shaders.

import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { createFrame, type Frame } from '../../src/gpu/index.ts';
import { SEEDED } from '../engine/support.ts';
import { BACKENDS } from '../support/backends.ts';
import { fly, worstGap } from '../support/flight.ts';
import { openRig, type Rig, rigForTest } from '../support/rig.ts';
import { anyEffect, effectOf, pixelsOf } from './effects.ts';

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const ofKind = (particles, kind: number) => particles.filter((one) => one.kind === kind);

describe.each(BACKENDS)('on %s', (backend) => {
  let rig: Rig;
  beforeAll(async () => void (rig = await openRig(backend, { budget: { plays: 20_000 } })));
  afterEach(() => rig.check());
  afterAll(() => rig.renderer.destroy());

  /** Draws some seconds in even steps, calling `each` in every picture, and reads the particles back. */
  async function run(frame: Frame, seconds: number, fps = 4, each = (_dt: number) => {}) {
    const steps = Math.max(1, Math.round(seconds * fps));
    for (let i = 0; i < steps; i++) {
      frame.begin(seconds / steps);
      each(seconds / steps);
      await rig.draw(frame);
    }
    return rig.renderer.readParticles();
  }

  function play(emitter, options = {}) {
    const frame = createFrame();
    const handle = frame.play(effectOf(...[emitter].flat()), 0, 0, options);
    return { frame, handle };
  }

  const born = (emitter, options = {}) =>
    run(play({ life: 5, bursts: [{ count: 400 }], ...emitter }, options).frame, 0);

  it('a moving emitter lays the same even line at 30, 60, 144 and 240 Hz', async () => {
    for (const fps of [30, 60, 144, 240]) {
      const { frame, handle } = play({ rate: 600, life: 5 });
      const particles = await run(frame, 1 / 6, fps, (dt) => (handle.x += 1200 * dt));
      expect(particles).toHaveLength(100);
      const line = particles.map((_, i) => ({ x: 2 * i, y: 0, vx: 0, vy: 0 }));
      expect(worstGap(particles, line)).toBeLessThan(0.01);
      particles.forEach(({ age }, i) => expect(age).toBeCloseTo(1 / 6 - i / 600, 4));
    }
  });

  it('particles by distance are evenly spaced, and a jump lays none', async () => {
    const { frame, handle } = play({ perDistance: 0.1, life: 5 });
    await run(frame, 0.75, 4, () => (handle.y += 37));
    handle.jump(500, 500);
    const particles = await run(frame, 0.25);
    expect(particles.map(({ y }) => Math.round(y))).toEqual([
      10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110,
    ]);
  });

  it('a pre-warmed emitter starts as it would be after that long, for lives up to 60 s', async () => {
    const emitter = {
      rate: 1,
      life: 60,
      prewarm: 100.5,
      speed: 3,
      direction: 90,
      gravity: [0.1, 0],
    };
    const particles = await run(play(emitter).frame, 0);
    const expected = Array.from({ length: 60 }, (_, i) =>
      fly({ x: 0, y: 0, vx: 0, vy: 3 }, 59.5 - i, 0, 0.1, 0),
    );
    expect(worstGap(particles, expected)).toBeLessThan(0.05);
  });

  it.each([
    [{ type: 'disc', radius: 50 }, ({ x, y }) => Math.hypot(x, y) <= 50.01, [0, 0], 33.3],
    [
      { type: 'ring', radius: 50, width: 2 },
      ({ x, y }) => Math.abs(Math.hypot(x, y) - 49) < 1.01,
      [0, 0],
      49,
    ],
    [
      { type: 'arc', radius: 50, from: 0, to: 90 },
      ({ x, y }) => x > -0.01 && y > -0.01,
      [31.8, 31.8],
      50,
    ],
    [
      { type: 'line', from: [0, 0], to: [80, 60] },
      ({ x, y }) => Math.abs(3 * x - 4 * y) < 0.01,
      [40, 30],
      50,
    ],
    [
      { type: 'box', width: 100, height: 2 },
      ({ x, y }) => Math.abs(x) <= 50 && Math.abs(y) <= 1,
      [0, 0],
      25,
    ],
    [
      {
        type: 'polyline',
        chains: [
          [
            [0, 0],
            [60, 0],
            [60, 20],
          ],
          [
            [0, 50],
            [0, 70],
          ],
        ],
      },
      ({ x, y }) => y === 0 || Math.abs(x - 60) < 0.01 || (x === 0 && y >= 50),
      [30, 14],
      42.2,
    ],
  ])('the shape %j is filled evenly', async (shape, isInside, middle, reach) => {
    const particles = await born({ shape });
    expect(particles.filter(isInside)).toHaveLength(400);
    expect(Math.abs(mean(particles.map(({ x }) => x)) - middle[0])).toBeLessThan(3);
    expect(Math.abs(mean(particles.map(({ y }) => y)) - middle[1])).toBeLessThan(3);
    expect(Math.abs(mean(particles.map(({ x, y }) => Math.hypot(x, y))) - reach)).toBeLessThan(3);
  });

  it('an image gives a particle for each opaque pixel, in its place and colour', async () => {
    const frame = createFrame();
    frame.images.set('flag', pixelsOf(2, [0xff0000ff, 0x00ff0000, 0x0000ffff, 0xffff00ff]));
    const shape = { type: 'image', image: 'flag', scale: 10, step: 10 };
    frame.play(effectOf({ shape, life: 1, bursts: [{ count: 'pixels' }] }), 100, 0);
    expect(await run(frame, 0)).toMatchObject([
      { x: 95, y: -5, color: 0xff0000 },
      { x: 95, y: 5, color: 0x0000ff },
      { x: 105, y: 5, color: 0xffff00 },
    ]);
  });

  it('a text gives its own outline, and a play can change the words', async () => {
    const emitter = { shape: { type: 'text', text: 'I', step: 2 }, bursts: [{ count: 'pixels' }] };
    const extent = (all, axis) =>
      Math.max(...all.map((one) => one[axis])) - Math.min(...all.map((one) => one[axis]));
    const upright = await born(emitter);
    expect(extent(upright, 'y')).toBeGreaterThan(1.5 * extent(upright, 'x'));
    const dash = await born(emitter, { text: '—' });
    expect(extent(dash, 'x')).toBeGreaterThan(4 * extent(dash, 'y'));
  });

  it('speeds, lives and directions fill their ranges, turned and scaled with the play', async () => {
    const emitter = { speed: [100, 200], life: [1, 3], direction: [-10, 10], offset: [5, 0] };
    const particles = await born(emitter, {
      angle: Math.PI / 2,
      scale: 2,
      amount: 0.5,
      color: 0x804020,
    });
    expect(particles).toHaveLength(200);
    for (const [values, low, high] of [
      [particles.map(({ vx, vy }) => Math.hypot(vx, vy)), 200, 400],
      [particles.map(({ life }) => life), 1, 3],
      [particles.map(({ vx, vy }) => (Math.atan2(vy, vx) * 180) / Math.PI), 80, 100],
    ]) {
      expect((Math.min(...values) - low) / (high - low)).toBeCloseTo(0, 1);
      expect((Math.max(...values) - low) / (high - low)).toBeCloseTo(1, 1);
    }
    expect(particles[0]).toMatchObject({
      x: expect.closeTo(0, 1),
      y: expect.closeTo(10, 1),
      color: 0x804020,
    });
  });

  it('particles leave a ring outward, fan out in groups, and are born by chance', async () => {
    for (const { x, y, vx, vy } of await born({
      shape: { type: 'ring', radius: 10 },
      outward: true,
      speed: 30,
    }))
      expect(Math.hypot(vx - 3 * x, vy - 3 * y)).toBeLessThan(0.05);
    const fan = await run(
      play({ rate: 4, group: 4, fan: 90, direction: 0, speed: 8, life: 5 }).frame,
      0.5,
    );
    expect(fan.map(({ x, y }) => [Math.round(x) + 0, Math.round(y) + 0].join())).toEqual([
      '4,0',
      '0,4',
      '-4,0',
      '0,-4',
    ]);
    expect((await born({ chance: 0.25 })).length / 400).toBeCloseTo(0.25, 1);
  });

  it('a fan closes up round those not born, and leaves their places alone unless outward', async () => {
    const emitter = { rate: 1, group: 100, fan: 1, chance: 0.5, direction: 0, speed: 8, life: 5 };
    const shape = { type: 'line', from: [0, 0], to: [50, 0] };
    const particles = await run(play({ ...emitter, shape }).frame, 0.25);
    const angles = particles.map(
      ({ vx, vy }) => Math.round((Math.atan2(vy, vx) * 180) / Math.PI) + 0,
    );
    expect(angles.slice(0, 20)).toEqual(Array.from({ length: 20 }, (_, i) => i));
    expect(Math.max(...angles)).toBeLessThan(70);
    for (const { y, vy } of particles) expect(y).toBeCloseTo(vy / 4, 2);
  });

  it('a ring that is even by radius crowds its middle', async () => {
    const particles = await born({
      shape: { type: 'ring', radius: 50, width: 50, evenBy: 'radius' },
    });
    expect(Math.abs(mean(particles.map(({ x, y }) => Math.hypot(x, y))) - 25)).toBeLessThan(3);
  });

  it('gravity turns a particle that steers, and leaves its speed alone', async () => {
    const one = { life: 2, bursts: [{ count: 1 }], direction: 0, speed: 100, steers: true };
    const [{ x, vx, vy }] = await run(play({ ...one, gravity: [0, 100] }).frame, 1);
    // It turns by g·cos(angle) ÷ speed a second, so that sin(angle) = tanh(t).
    expect(Math.hypot(vx, vy)).toBeCloseTo(100, 1);
    expect(Math.abs(vy - 100 * Math.tanh(1))).toBeLessThan(1.5);
    expect(Math.abs(x - 100 * Math.atan(Math.sinh(1)))).toBeLessThan(1.5);
  });

  it.each([1, 30])(
    'gravity, drag and a curve of speed follow their formulas at %i Hz',
    async (fps) => {
      const one = { life: 2, bursts: [{ count: 1 }], direction: 0, speed: 100 };
      const { frame } = play([
        { ...one, gravity: [0, 300], drag: 1.5 },
        { ...one, speedOverLife: [1, 0] },
        { ...one, speed: 0, gravity: [400, 0], maxSpeed: 100 },
        { ...one, hold: 0.75 },
      ]);
      const [falling, slowing, capped, held] = await run(frame, 1, fps);
      expect(
        worstGap([falling], [fly({ x: 0, y: 0, vx: 100, vy: 0 }, 1, 1.5, 0, 300)]),
      ).toBeLessThan(0.05);
      expect(slowing.x).toBeCloseTo(75, 1);
      expect(capped.x).toBeCloseTo(87.5, 0);
      expect(held.x).toBeCloseTo(25, 2);
    },
  );

  it('curl noise moves neighbours together, and does not bunch them', async () => {
    const shape = { type: 'box', width: 600, height: 600 };
    const { frame } = play({
      life: 5,
      bursts: [{ count: 4000 }],
      shape,
      curl: { strength: 80, size: 100 },
    });
    const before = await run(frame, 0);
    const after = await run(frame, 1);
    expect(
      mean(after.map(({ x, y }, i) => Math.hypot(x - before[i].x, y - before[i].y))),
    ).toBeGreaterThan(30);
    const cells = Array(16).fill(0);
    for (const { x, y } of after)
      if (Math.max(Math.abs(x), Math.abs(y)) < 200)
        cells[Math.floor(x / 100 + 2) + 4 * Math.floor(y / 100 + 2)]++;
    for (const count of cells) expect(Math.abs(count / (4000 / 36) - 1)).toBeLessThan(0.35);
  });

  it('a force of 2 is felt, even beside a blast', async () => {
    const { frame } = play({ life: 5, bursts: [{ count: 1 }] });
    await run(frame, 0);
    const [{ vx }] = await run(frame, 1, 4, () => {
      frame.forces.add(0, 0, 5000).push(2, 0);
      frame.forces.add(500, 0, 50).outward(5000);
    });
    expect(vx).toBeCloseTo(2, 1);
  });

  it('particles in emitter space move and turn with their own play, and others stay', async () => {
    const one = { life: 5, bursts: [{ count: 1 }], offset: [10, 0] };
    const { frame, handle } = play([{ ...one, space: 'emitter' }, one]);
    frame.play(effectOf({ ...one, space: 'emitter' }, one), 0, 50);
    await run(frame, 0);
    Object.assign(handle, { x: 100, angle: Math.PI / 2 });
    frame.begin(0, 7, 0);
    const places = (await run(frame, 0.25)).map(
      ({ x, y }) => `${Math.round(x + 7)},${Math.round(y)}`,
    );
    expect(places).toEqual(['100,10', '10,50', '10,0', '10,50']);
  });

  it.each([10, 60])(
    'nothing tunnels through any obstacle at 2,000 a second, at %i Hz',
    async (fps) => {
      const emitter = {
        life: 9,
        speed: 2000,
        bursts: [{ count: 1000 }],
        collision: 'bounce',
        gravity: [0, 900],
      };
      const { frame } = play([
        { ...emitter, bounce: 1, friction: 0 },
        { ...emitter, bounce: 0.1 },
      ]);
      const corners = [
        [-150, -100],
        [150, -100],
        [0, 200],
      ];
      const particles = await run(frame, 0.6, fps, () => {
        corners.forEach((from, i) => frame.obstacles.segment(...from, ...corners[(i + 1) % 3]));
        frame.obstacles.circle(0, 80, 20);
        frame.obstacles.box(-60, -50, 40, 10);
      });
      const isFree = ({ x, y }) =>
        y > -100 &&
        2 * Math.abs(x) + y < 200 &&
        Math.hypot(x, y - 80) > 19.9 &&
        (Math.abs(x + 60) > 19.9 || Math.abs(y + 50) > 4.9);
      expect(particles.filter(isFree)).toHaveLength(2000);
    },
  );

  it('a particle bounces, sticks, dies or passes, as its emitter says', async () => {
    const one = {
      life: 5,
      bursts: [{ count: 1 }],
      direction: 45,
      speed: 100 * Math.SQRT2,
      friction: 0,
    };
    const { frame } = play(
      ['bounce', 'stick', 'die', 'none'].map((collision) => ({ ...one, collision })),
    );
    const particles = await run(frame, 1, 4, () => frame.obstacles.box(0, 70, 900, 20));
    expect(particles.map(({ kind }) => kind)).toEqual([0, 1, 3]);
    const expected = [
      { x: 100, y: 40, vx: 100, vy: -50 },
      { x: 60, y: 60, vx: 0, vy: 0 },
      { x: 100, y: 100, vx: 100, vy: 100 },
    ];
    expect(worstGap(particles, expected)).toBeLessThan(0.1);
  });

  it.each([4, 60])(
    'friction stops a sliding particle where physics says, at %i Hz',
    async (fps) => {
      const slide = {
        direction: 0,
        speed: 100,
        gravity: [0, 400],
        collision: 'bounce',
        friction: 0.5,
      };
      const { frame } = play({ life: 5, bursts: [{ count: 1 }], ...slide });
      const [{ x, y }] = await run(frame, 0.75, fps, () => frame.obstacles.box(0, 10, 900, 20));
      expect(Math.abs(x - 25)).toBeLessThan(3);
      expect(y).toBeCloseTo(0, 0);
    },
  );

  it.each([1, 30])(
    'children and their children appear where the parent died, at %i Hz',
    async (fps) => {
      const { frame } = play([
        {
          name: 'rocket',
          bursts: [{ count: 20 }],
          life: [0.3, 0.6],
          speed: [100, 300],
          gravity: [0, 200],
          palette: [1, 2, 3],
        },
        {
          name: 'star',
          parent: { name: 'rocket', on: 'death', count: 3 },
          life: 0.2,
          inheritColor: true,
        },
        { parent: { name: 'star', on: 'death', count: 2 }, life: 5, inheritColor: true },
      ]);
      const rockets = await run(frame, 0);
      expect(ofKind(rockets, 0)).toEqual(rockets);
      const last = await run(frame, 1, fps);
      expect(ofKind(last, 2)).toHaveLength(120);
      last.forEach((child, i) => {
        const parent = rockets[Math.floor(i / 6)];
        const { x, y } = fly(parent, parent.life, 0, 0, 200);
        expect(Math.hypot(child.x - x, child.y - y)).toBeLessThan(0.05);
        expect(child.age).toBeCloseTo(1 - parent.life - 0.2, 3);
        expect(child.color).toBe(parent.color);
      });
    },
  );

  it('children start at a collision and along a path, as a stream of parents comes and goes', async () => {
    const { frame } = play([
      {
        name: 'drop',
        rate: 8,
        duration: 2,
        life: 0.5,
        speed: 200,
        direction: 90,
        collision: 'bounce',
      },
      { parent: { name: 'drop', on: 'collision', count: 3 }, life: 0.6 },
      { parent: { name: 'drop', on: 'path', rate: 20 }, life: 9 },
    ]);
    const particles = await run(frame, 2.5, 12, () => frame.obstacles.segment(-9, 80.25, 9, 80.25));
    // Each drop lands at 0.4 s, so those from 1.5 s on still have their splash.
    const splashes = ofKind(particles, 1).filter(({ age }) => age < 0.59);
    expect(splashes).toHaveLength(3 * 3);
    for (const { y } of splashes) expect(y).toBeCloseTo(80, 0);
    const trail = ofKind(particles, 2);
    expect(trail).toHaveLength(16 * 10);
    trail.slice(-10, -3).forEach(({ y }, i) => expect(Math.abs(y - 10 * i - 5)).toBeLessThan(5.1));
  });

  it('a delayed emitter runs for its duration, and loops', async () => {
    const timing = { delay: 0.25, duration: 0.5, rate: 4, bursts: [{ time: 0.1, count: 1 }] };
    const ages = async (loop) =>
      (await run(play({ ...timing, loop, life: 5 }).frame, 1.2, 10))
        .map(({ age }) => +age.toFixed(2))
        .sort((a, b) => b - a);
    expect(await ages(false)).toEqual([0.95, 0.85, 0.7]);
    expect(await ages(true)).toEqual([0.95, 0.85, 0.7, 0.45, 0.35, 0.2]);
  });

  it('particles inherit a share of the velocity of their play, or of their parent', async () => {
    const { frame, handle } = play([
      { name: 'a', bursts: [{ time: 0.1, count: 1 }], life: 0.25, inheritVelocity: 0.5 },
      { parent: { name: 'a', on: 'death', count: 1 }, life: 5, inheritVelocity: 0.5 },
    ]);
    const particles = await run(frame, 0.75, 4, (dt) => (handle.x += 400 * dt));
    expect(worstGap(particles, [{ x: 40 + 50 + 40, y: 0, vx: 100, vy: 0 }])).toBeLessThan(0.05);
  });

  it('a stopped play lets its particles live, and clearing removes them', async () => {
    const { frame, handle } = play({ rate: 40, life: 1 });
    await run(frame, 0.5);
    handle.stop();
    expect(await run(frame, 0.25)).toHaveLength(20);
    expect(handle.isDone).toBe(false);
    frame.clear();
    expect(await run(frame, 0.25)).toEqual([]);
    expect(handle.isDone).toBe(true);
  });

  it('past the budget the oldest go, which is counted and said once', async () => {
    // A renderer's count of drops and its warnings cover its whole life.
    const fresh = await rigForTest(backend, { budget: { plays: 20_000 } });
    const { frame } = play({ rate: 20_000, life: 5 });
    for (let i = 0; i < 6; i++) {
      frame.begin(0.25);
      await fresh.draw(frame);
    }
    const particles = await fresh.renderer.readParticles();
    expect(particles).toHaveLength(20_000);
    expect(particles[0].age).toBeCloseTo(1, 3);
    expect(fresh.renderer.stats().particles).toMatchObject({
      dropped: 10_000,
      effects: [{ live: 20_000 }],
    });
    expect(fresh.warnings).toEqual([expect.stringContaining('budget.plays')]);
  });

  it('random valid effects make no GPU error and no NaN', async () => {
    let seen = 0;
    const property = fc.asyncProperty(anyEffect, async (effect) => {
      const frame = createFrame();
      const handle = frame.play(effect);
      const particles = await run(frame, 0.6, 5, () => {
        handle.x += 30;
        handle.angle += 1;
        frame.obstacles.circle(20, 30, 25);
        frame.obstacles.box(0, 0, 200, 4, 1);
        frame.forces.add(0, 0, 300).swirl(900);
      });
      seen += particles.length;
      expect(
        particles.filter(({ x, y, vx, vy, age }) => !Number.isFinite(x + y + vx + vy + age)),
      ).toEqual([]);
    });
    await fc.assert(property, { ...SEEDED, numRuns: 30 });
    expect(seen).toBeGreaterThan(1000);
  });
});
