import { afterEach, describe, expect, it, vi } from 'vitest';
import {
  createFire,
  createFluid,
  createFrame,
  createLights,
  type FrameTimes,
} from '../../src/gpu/index.ts';
import { BACKENDS } from '../support/backends.ts';
import { type Rig, rigForTest, until } from '../support/rig.ts';
import { GL, hideTimestampQuery, inject } from './faults.ts';

const GPU_DISJOINT_EXT = 0x8fbb;
/** One for all, since a renderer that is given another frame starts afresh. */
const frame = createFrame();
frame.motes.count = 100;
frame.backdrop.space = 0x101010;
const OPTIONS = { budget: { cues: 1, effects: 1, motes: 100 } };

async function drawFrames(rig: Rig, count: number, timesEveryPass = true): Promise<void> {
  rig.renderer.timesEveryPass = timesEveryPass;
  for (let i = 0; i < count; i++) await rig.draw(frame);
}

async function drawUntil(rig: Rig, holds: () => boolean): Promise<void> {
  while (!holds()) await drawFrames(rig, 1);
}

afterEach(() => void vi.restoreAllMocks());

describe.each(BACKENDS)('on %s', (backend) => {
  it('the passes that ran are timed; a timer of only zeros is unavailable until it recovers', async () => {
    const rig = await rigForTest(backend, OPTIONS);
    await drawUntil(rig, () => rig.times.size > 0);
    const [{ frameMs, passes }] = [...rig.times.values()] as [FrameTimes];
    expect(passes.map(({ name }) => name)).toEqual(
      backend === 'webgpu'
        ? ['bake', 'splat', 'backdrop', 'resolve']
        : ['bake', 'step particles', 'backdrop', 'points'],
    );
    expect(frameMs).toBeGreaterThan(0);
    expect(passes.reduce((sum, { ms }) => sum + ms, 0)).toBeLessThanOrEqual(frameMs + 1e-6);

    inject(
      GPUBuffer.prototype,
      'getMappedRange',
      (_, real) => new ArrayBuffer((real() as ArrayBuffer).byteLength),
    );
    inject(GL, 'getQueryParameter', ([, name], real) => (name === GL.QUERY_RESULT ? 0 : real()));
    rig.times.clear();
    await drawUntil(rig, () => rig.renderer.stats().timer !== null);
    expect(rig.renderer.stats().timer).toMatch(/^unavailable/);
    expect(rig.times.size).toBe(0);

    vi.restoreAllMocks();
    await drawUntil(rig, () => rig.times.size > 0);
    expect(rig.renderer.stats().timer).toBeNull();
  });

  it('unless asked, it times passes in one picture in 30 or one a second, and the rest whole', async () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0);
    const rig = await rigForTest(backend, OPTIONS);
    await drawFrames(rig, 35, false);
    now.mockReturnValue(1000);
    await drawFrames(rig, 5, false);
    await until(() => rig.renderer.stats().timer === null && rig.wholeTimes.has(39));

    expect([...rig.times.keys()]).toEqual([0, 30, 35]);
    expect(rig.times.get(30)!.passes.length).toBe(3);
    expect(rig.wholeTimes.size).toBe(37);
    expect(rig.wholeTimes.get(39)).toBeGreaterThan(0);
  });

  it('with no timer it draws, says why, and guesses nothing', async () => {
    inject(GL, 'getExtension', ([name], real) =>
      /timer_query/.test(String(name)) ? null : real(),
    );
    hideTimestampQuery();
    const rig = await rigForTest(backend, OPTIONS);
    await drawFrames(rig, 8);

    expect(rig.renderer.stats()).toMatchObject({
      finished: 8,
      timer: expect.stringMatching(/has no .*time/),
    });
    expect(rig.times.size).toBe(0);
  });
});

it('a picture with every feature and bloom is timed to its last pass', async () => {
  const rig = await rigForTest('webgpu', { ...OPTIONS, tier: 'medium' });
  const busy = createFrame();
  busy.use(createFluid());
  busy.use(createFire()).front([{ x: 0, y: 0 }], 90);
  busy.use(createLights()).add(0, 0, 300);
  busy.backdrop.space = 0x101010;
  busy.obstacles.circle(100, 0, 20);
  busy.forces.add(0, 0, 90).outward(100);
  busy.burst('spark', 0, 0, 1);
  busy.veils.add(0, 0, 0, { radius: 90, reach: 200, halfAngle: 1 }, 0.5);
  for (const layer of [busy.world, busy.markings, busy.chrome, busy.threats]) layer.glow(0, 0, 9);
  await rig.draw(busy);
  await until(() => rig.times.has(0));

  const timed = rig.times.get(0)!.passes.map(({ name }) => name);
  expect(timed).toEqual(rig.passes.filter((name) => name !== 'upload'));
});

it('draws to one target share a render pass, unless their passes are timed', async () => {
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const rig = await rigForTest('webgpu', OPTIONS);
  await drawFrames(rig, 1);
  const begun = vi.spyOn(GPUCommandEncoder.prototype, 'beginRenderPass');
  await drawFrames(rig, 1, false);
  await drawFrames(rig, 1, true);
  expect(begun.mock.calls.map(([{ label }]) => label).join()).toBe(
    'nebula,screen,nebula,screen,screen',
  );
});

it('while mapAsync does not answer, frames go on and no buffer is added; late times keep their frame', async () => {
  const rig = await rigForTest('webgpu', OPTIONS);
  await drawUntil(rig, () => rig.times.size > 0);
  const { finished: first } = rig.renderer.stats();
  const held: (() => void)[] = [];
  inject(GPUBuffer.prototype, 'mapAsync', (_, real) =>
    new Promise<void>((go) => held.push(go)).then(real),
  );
  const createBuffer = vi.spyOn(GPUDevice.prototype, 'createBuffer');
  await drawFrames(rig, 20);

  expect(rig.renderer.stats()).toMatchObject({ finished: first + 20, skipped: 0 });
  expect(held).toHaveLength(4);
  expect(createBuffer).not.toHaveBeenCalled();
  expect(rig.times.has(first)).toBe(false);

  for (const go of held) go();
  await until(() => rig.times.has(first));
});

it('when mapAsync takes 100 ms, frames go on and times keep coming', async () => {
  const rig = await rigForTest('webgpu', OPTIONS);
  inject(GPUBuffer.prototype, 'mapAsync', (_, real) =>
    new Promise((go) => setTimeout(go, 100)).then(real),
  );
  await drawUntil(rig, () => rig.times.size > 8);
  expect(rig.renderer.stats()).toMatchObject({ skipped: 0, droppedTimings: 0 });
});

it('WebGL2 queries that never answer stay few, and a disjoint event drops them', async () => {
  const rig = await rigForTest('webgl2', OPTIONS);
  let isStuck = true;
  let isDisjoint = false;
  inject(GL, 'getQueryParameter', (_, real) => !isStuck && real());
  inject(GL, 'getParameter', ([name], real) => (name === GPU_DISJOINT_EXT ? isDisjoint : real()));
  const createQuery = vi.spyOn(GL, 'createQuery');
  await drawFrames(rig, 20);
  // Four frames of three passes, and the first one's bake.
  expect(createQuery).toHaveBeenCalledTimes(4 * 3 + 1);

  isStuck = false;
  isDisjoint = true;
  expect(rig.renderer.stats().droppedTimings).toBe(4);
  isDisjoint = false;
  await drawUntil(rig, () => rig.times.size > 0);
  expect(Math.min(...rig.times.keys())).toBe(20);
  expect(createQuery.mock.calls.length).toBeLessThanOrEqual(4 * 3 + 1);
});

it('a skipped picture still submits, since Firefox otherwise looks for finished work only every 100 ms', async () => {
  const { renderer } = await rigForTest('webgpu', OPTIONS);
  while (renderer.render(frame));
  const submit = vi.spyOn(GPUQueue.prototype, 'submit');
  renderer.render(frame);
  expect(submit.mock.calls).toEqual([[[]]]);
});

it('WebGL2 takes flat outputs from the first vertex, where that is offered', async () => {
  const provokingVertexWEBGL = vi.fn();
  inject(GL, 'getExtension', ([name], real) =>
    name === 'WEBGL_provoking_vertex'
      ? { FIRST_VERTEX_CONVENTION_WEBGL: 0x8e4d, provokingVertexWEBGL }
      : real(),
  );
  await rigForTest('webgl2', OPTIONS);
  expect(provokingVertexWEBGL).toHaveBeenCalledExactlyOnceWith(0x8e4d);
});
