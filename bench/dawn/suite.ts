import { deviceRequest } from '../../src/gpu/webgpu/device.ts';
import { median, show } from '../lib/figures.ts';
import { meanRgb, type Picture } from '../lib/picture.ts';
import { HEIGHT, WIDTH } from '../workloads/scene.ts';
import { type Open, openBurst, openQuads, openSparks, type Subject } from './subjects.ts';

const SUBJECTS = [
  { name: 'sparks', about: 'the benchmark’s', open: openSparks },
  { name: 'burst', about: 'every particle in one pixel', open: openBurst },
  { name: 'quads', about: 'the sparks as instanced quads, for comparison', open: openQuads },
];
/** The last is clamped to the device's limit. */
const COUNTS = [100_000, 1_000_000, 4_000_000, 10_000_000, Infinity];
const GOAL = { count: 10_000_000, ms: 8 };
const WARM_UP_FRAMES = 2;
/** A subject goes on to no larger count after a frame this long. A driver may reset the GPU at 2 s. */
const TOO_SLOW_MS = 500;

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
async function timeFrames(device: GPUDevice, subject: Subject, frames: number): Promise<number> {
  const times: number[] = [];
  while (times.length < WARM_UP_FRAMES + frames) {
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
    ({ name }, i) => `${name} ${show(median(timed.map((frame) => frame.passes[i]!.ms)))}`,
  );
  return `GPU ${show(median(timed.map(({ frameMs }) => frameMs)))}: ${passes.join(', ')}`;
}

/** Prints a subject at one count, and returns its count and its frame's ms. */
async function measure(
  device: GPUDevice,
  open: Open,
  wanted: number,
  frames: number,
): Promise<{ count: number; ms: number }> {
  const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
  const target = device.createTexture({ size: [WIDTH, HEIGHT], format: 'rgba8unorm', usage });
  device.pushErrorScope('validation');
  const subject = await open(device, target, wanted);
  const ms = await timeFrames(device, subject, frames);
  const light = meanRgb(await readPicture(device, target));
  const error = await device.popErrorScope();
  subject.destroy();
  target.destroy();
  if (error || light[0] === 0) throw new Error(error?.message ?? 'The picture is black.');
  const columns = [
    show(subject.count).padStart(12),
    `${show(ms)} ms`.padStart(10),
    `RGB ${light.map(Math.round).join(' ')}`.padEnd(15),
    describePasses(subject),
  ];
  console.log(columns.join('  ').trimEnd());
  return { count: subject.count, ms };
}

/** Prints the adapter, and each subject's times at each count. With no counts it picks its own. */
export async function runSuite(
  adapter: GPUAdapter,
  counts: number[],
  { frames, only }: { frames: number; only?: string },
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
  for (const { name: title, about, open } of SUBJECTS) {
    if (only && only !== title) continue;
    console.log(`\n${title}: ${about}`);
    for (const wanted of counts.length > 0 ? counts : COUNTS) {
      const { count, ms } = await measure(device, open, wanted, frames);
      if (open === openSparks && count === GOAL.count) goalMs = ms;
      if (count < wanted) break;
      if (counts.length > 0 || ms < TOO_SLOW_MS) continue;
      console.log('  Larger counts would be too slow here; name them to run them anyway.');
      break;
    }
  }
  device.destroy();
  const outcome = isSoftware || goalMs === undefined ? 'unmeasured' : `${show(goalMs)} ms here`;
  console.log(`\nThe goal on a discrete GPU, ${show(GOAL.count)} in ${GOAL.ms} ms: ${outcome}.`);
}
