import { globals } from 'webgpu';
import { createDustField, createFluid, createFrame, TIERS } from '../../src/gpu/index.ts';
import { Renderer } from '../../src/gpu/renderer.ts';
import { WebGpuBackend } from '../../src/gpu/webgpu/backend.ts';
import type { Row } from '../lib/row.ts';
import { TrafficDevice } from '../workloads/traffic.ts';

const PICTURE = [2108, 1186] as [number, number];
/** The first pictures bake the sky and fill the pool. The rest hold two whose passes are timed. */
const PICTURES = { warmUp: 90, counted: 60 };

/** The mean MB of a busy picture at 60 Hz, by what is moved. */
async function countBytes(timesEveryPass: boolean): Promise<[string, number][]> {
  const device = new TrafficDevice();
  const usage = GPUTextureUsage.RENDER_ATTACHMENT;
  const screen = device.createTexture({
    label: 'screen',
    size: PICTURE,
    format: 'rgba8unorm',
    usage,
  });
  const events = { error: console.error, lost: console.error };
  const gpu = new WebGpuBackend(
    device as unknown as GPUDevice,
    screen as GPUTexture,
    false,
    events,
  );
  const setup = { tier: 'medium', budget: TIERS.medium, transparent: false, observer: {} } as const;
  const renderer = new Renderer(gpu, { backend: 'webgpu', ...setup });
  renderer.resize(...PICTURE);
  renderer.timesEveryPass = timesEveryPass;

  const frame = createFrame();
  frame.use(createFluid());
  frame.use(createDustField((_x, _y, sample) => void (sample.density = 1)));
  frame.backdrop.space = 0x03040b;
  frame.motes.count = TIERS.medium.motes;
  for (let i = -PICTURES.warmUp; i < PICTURES.counted; i++) {
    if (i === 0) device.moved.clear();
    frame.begin(1 / 60);
    frame.forces.add(0, 0, 200).swirl(600);
    frame.obstacles.circle(100, 0, 40);
    frame.burst('spark', 0, 0, 400);
    frame.burst('juice', 0, 0, 10);
    for (let sprite = 0; sprite < 500; sprite++)
      for (const layer of [frame.stars, frame.world, frame.markings, frame.threats])
        layer.glow(0, 0, 5);
    frame.chrome.glow(0, 0, 20);
    if (!renderer.render(frame)) throw new Error('A frame was skipped.');
    await new Promise(setImmediate);
  }
  return [...device.moved].map(([what, bytes]) => [what, bytes / PICTURES.counted / 1e6]);
}

const total = (parts: [string, number][]): number => parts.reduce((sum, [, mb]) => sum + mb, 0);

export const BYTES: Row = {
  about:
    'Bytes moved in a medium frame of 2.5 megapixels with the fluid, counted from its commands',
  async run({ report }) {
    Object.assign(globalThis, globals);
    const parts = await countBytes(false);
    for (const [what, mb] of parts.toSorted((a, b) => b[1] - a[1]))
      if (mb >= 1) report.note(`${what}, MB`, mb);
    report.note('With every pass timed, MB', total(await countBytes(true)));
    report.atMost('With the overlay shut, MB', total(parts), 130);
  },
};
