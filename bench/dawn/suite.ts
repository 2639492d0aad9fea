import { deviceRequest } from '../../src/gpu/webgpu/device.ts';
import { median, show } from '../lib/figures.ts';
import { meanRgb, type Picture } from '../lib/picture.ts';
import { HEIGHT, WIDTH } from '../workloads/scene.ts';
import { openQuads } from './quads.ts';
import {
  type Open,
  openBurst,
  openFluid,
  openLight,
  openSparks,
  openTextured,
  type Subject,
} from './subjects.ts';

const SUBJECTS = [
  { name: 'sparks', about: 'the benchmark’s', open: openSparks },
  { name: 'burst', about: 'every particle in one pixel', open: openBurst },
  { name: 'textured', about: 'images of 2 to 5 px, with curves and a spin', open: openTextured },
  { name: 'fluid', about: 'the sparks, riding a fluid between 16 rocks', open: openFluid },
  { name: 'light', about: 'the sparks, under 8 lights that 16 rocks shade', open: openLight },
  { name: 'quads', about: 'the sparks as instanced quads, for comparison', open: openQuads },
];
/** The last is clamped to the device's limit. */
const COUNTS = [100_000, 1_000_000, 4_000_000, 10_000_000, 2 ** 24];
const GOAL = { count: 10_000_000, ms: 8 };
const WARM_UP_FRAMES = 2;
/** No count is tried whose frame may take this long, as a driver may then reset the GPU. */
const TOO_SLOW_MS = 2000;

/** So many frames are timed, or as many as there is time for before `deadline`, on the clock of `performance.now`. */
interface Allowance {
  frames: number;
  deadline: number;
}

async function readPicture(device: GPUDevice, texture: GPUTexture): Promise<Picture> {
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size: 4 * WIDTH * HEIGHT, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow: 4 * WIDTH }, [WIDTH, HEIGHT]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const data = new Uint8Array(buffer.getMappedRange()).slice();
  buffer.destroy();
  return { width: WIDTH, height: HEIGHT, data };
}

/** The median ms from a frame's first JavaScript until the GPU has finished it. */
async function timeFrames(
  device: GPUDevice,
  subject: Subject,
  { frames, deadline }: Allowance,
): Promise<number> {
  const times: number[] = [];
  while (times.length < WARM_UP_FRAMES + frames) {
    if (times.length > WARM_UP_FRAMES && performance.now() > deadline) {
      console.log(`  Time ran out after ${times.length - WARM_UP_FRAMES} of these frames:`);
      break;
    }
    const start = performance.now();
    subject.draw();
    await device.queue.onSubmittedWorkDone();
    times.push(performance.now() - start);
  }
  return median(times.slice(WARM_UP_FRAMES));
}

function describePasses({ times }: Subject): string {
  const timed = times.slice(WARM_UP_FRAMES);
  if (timed.length === 0) return '';
  const passes = timed[0]!.passes.map(
    ({ name }, i) => `${name} ${show(median(timed.map((frame) => frame.passes[i]?.ms ?? 0)))}`,
  );
  return `GPU ${show(median(timed.map(({ frameMs }) => frameMs)))}: ${passes.join(', ')}`;
}

/** Prints a subject at one count, and returns its count and its frame's ms. */
async function measure(
  device: GPUDevice,
  open: Open,
  wanted: number,
  allowance: Allowance,
): Promise<{ count: number; ms: number }> {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const target = device.createTexture({ size: [WIDTH, HEIGHT], format: 'rgba8unorm', usage });
  device.pushErrorScope('validation');
  const subject = await open(device, target, wanted);
  const ms = await timeFrames(device, subject, allowance);
  const light = meanRgb(await readPicture(device, target));
  const error = await device.popErrorScope();
  const live = subject.live?.() ?? subject.count;
  subject.destroy();
  target.destroy();
  if (error || light[0] === 0) throw new Error(error?.message ?? 'The picture is black.');
  if (live < 0.8 * subject.count) throw new Error(`${live} of ${subject.count} were alive.`);
  const columns = [
    show(subject.count).padStart(12),
    `${show(ms)} ms`.padStart(10),
    `RGB ${light.map(Math.round).join(' ')}`.padEnd(15),
    describePasses(subject),
  ];
  console.log(columns.join('  ').trimEnd());
  return { count: subject.count, ms };
}

/** Prints a subject at each count, and returns its frames' ms by count. With a deadline, it skips what may not fit. */
async function measureCounts(
  device: GPUDevice,
  open: Open,
  counts: number[],
  allowance: Allowance,
): Promise<Map<number, number>> {
  const times = new Map<number, number>();
  /** The last count, and the ms of its frame and of all its work. The next is taken to cost as much more as it is larger. */
  let last = { count: Infinity, ms: 0, spent: 0 };
  for (const wanted of counts) {
    const start = performance.now();
    const factor = wanted / last.count;
    const isLate = start + factor * last.spent > allowance.deadline;
    if (isLate || (allowance.deadline < Infinity && factor * last.ms > TOO_SLOW_MS)) {
      const why = isLate ? 'it may not fit the time' : 'a frame may take over 2 s';
      console.log(`  Skipped from ${show(wanted)} up, as ${why}. Name a count to run it anyway.`);
      break;
    }
    const { count, ms } = await measure(device, open, wanted, allowance);
    times.set(count, ms);
    last = { count, ms, spent: performance.now() - start };
    if (count < wanted) break;
  }
  return times;
}

/** Prints the adapter, and each subject's times at each count. With no counts it picks those that fit `seconds`. */
export async function runSuite(
  adapter: GPUAdapter,
  counts: number[],
  { frames, seconds, only }: { frames: number; seconds: number; only?: string },
): Promise<void> {
  const { vendor, architecture, device: model, description, isFallbackAdapter } = adapter.info;
  const name = [vendor, architecture, model, description].filter(Boolean).join(', ');
  const isSoftware = isFallbackAdapter || /swiftshader|llvmpipe|basic render/i.test(name);
  console.log(`Adapter: ${name}`);
  if (isSoftware)
    console.log('This is a SOFTWARE adapter: its times say nothing of a graphics card.');
  console.log(`${WIDTH}×${HEIGHT}, medians of ${frames} frames, each until the GPU is done`);

  const device = await adapter.requestDevice(deviceRequest(adapter));
  let goalMs: number | undefined;
  const subjects = SUBJECTS.filter(({ name: title }) => !only || only === title);
  const end = counts.length > 0 ? Infinity : performance.now() + 1000 * seconds;
  for (const [i, { name: title, about, open }] of subjects.entries()) {
    console.log(`\n${title}: ${about}`);
    // Each has an even share of the time that is left.
    const deadline = performance.now() + (end - performance.now()) / (subjects.length - i);
    const wanted = counts.length > 0 ? counts : COUNTS;
    const times = await measureCounts(device, open, wanted, { frames, deadline });
    if (open === openSparks) goalMs = times.get(GOAL.count);
  }
  device.destroy();
  const outcome = isSoftware || goalMs === undefined ? 'unmeasured' : `${show(goalMs)} ms here`;
  console.log(`\nThe goal on a discrete GPU, ${show(GOAL.count)} in ${GOAL.ms} ms: ${outcome}.`);
}
