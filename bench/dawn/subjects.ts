// What is drawn on Dawn: our sparks, our worst burst, and the usual way of drawing sparks.

import { createSparkFrame, SPARK_COLOR, stepSparks } from '../../src/app/benchmark/sparks.ts';
import {
  createRenderer,
  type Frame,
  type FrameTimes,
  type ParticleBudget,
} from '../../src/gpu/index.ts';
import { scatterSparks } from '../workloads/scene.ts';
import { SPARK_WGSL, STEP_WGSL, WORKGROUP } from '../workloads/spark-wgsl.ts';

/** Something that draws into a target, frame after frame. */
export interface Subject {
  /** It may be fewer than was asked for, at the device's limit. */
  count: number;
  draw(): void;
  /** The GPU's own times of the frames so far, where there are any. */
  times: FrameTimes[];
  destroy(): void;
}

/** Makes a subject of `count` particles. */
export type Open = (device: GPUDevice, target: GPUTexture, count: number) => Promise<Subject>;

function starwake(
  range: keyof ParticleBudget,
  fill: (frame: Frame<'spark'>, count: number) => void,
): Open {
  return async (device, target, wanted) => {
    const times: FrameTimes[] = [];
    const renderer = await createRenderer({
      device,
      target,
      tier: 'high',
      budget: { cues: 1, effects: 1, motes: 0, [range]: wanted },
      observer: { timed: (_, frameTimes) => times.push(frameTimes) },
    });
    const count = renderer.budget[range];
    const frame = createSparkFrame();
    const draw = (): void => {
      fill(frame, count);
      if (!renderer.render(frame)) throw new Error('A frame was skipped.');
    };
    return { count, times, draw, destroy: () => renderer.destroy() };
  };
}

/** The benchmark's sparks. */
export const openSparks = starwake('motes', stepSparks);

/** Every particle is born anew in one pixel each frame, so all the atomics contend for three words. */
export const openBurst = starwake('effects', (frame, count) => {
  stepSparks(frame, 0);
  frame.burst('spark', 0, 0, count).color(SPARK_COLOR);
});

const QUADS_WGSL = /* wgsl */ `${SPARK_WGSL}
struct Corner { @builtin(position) clip: vec4f, @location(0) corner: vec2f, @location(1) fade: f32 }

@vertex
fn vertex(@builtin(vertex_index) index: u32, @location(0) position: vec2f, @location(1) timing: vec2f) -> Corner {
  let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0 - 1.0;
  return Corner(sparkClip(Spark(position, vec2f(), 0.0, 0.0), corner), corner, 1.0 - timing.x / timing.y);
}

@fragment
fn fragment(at: Corner) -> @location(0) vec4f {
  return sparkLight(at.corner, at.fade);
}`;

/** The same sparks, stepped by compute and drawn as instanced quads with additive blending. */
export const openQuads: Open = async (device, target, wanted) => {
  const count = Math.min(wanted, WORKGROUP * device.limits.maxComputeWorkgroupsPerDimension);
  const first = scatterSparks(count);
  const { STORAGE, VERTEX, COPY_DST } = GPUBufferUsage;
  const buffer = device.createBuffer({
    size: first.byteLength,
    usage: STORAGE | VERTEX | COPY_DST,
  });
  device.queue.writeBuffer(buffer, 0, first);
  const step = await device.createComputePipelineAsync({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: STEP_WGSL }) },
  });
  const group = device.createBindGroup({
    layout: step.getBindGroupLayout(0),
    entries: [{ binding: 0, resource: { buffer } }],
  });
  const module = device.createShaderModule({ code: QUADS_WGSL });
  const add = { srcFactor: 'one', dstFactor: 'one' } as const;
  const attributes = [0, 16].map((offset, shaderLocation) => ({
    offset,
    shaderLocation,
    format: 'float32x2' as const,
  }));
  const quads = await device.createRenderPipelineAsync({
    layout: 'auto',
    vertex: {
      module,
      buffers: [{ arrayStride: first.byteLength / count, stepMode: 'instance', attributes }],
    },
    fragment: { module, targets: [{ format: target.format, blend: { color: add, alpha: add } }] },
    primitive: { topology: 'triangle-strip' },
  });
  const view = target.createView();

  function draw(): void {
    const encoder = device.createCommandEncoder();
    const stepping = encoder.beginComputePass();
    stepping.setPipeline(step);
    stepping.setBindGroup(0, group);
    stepping.dispatchWorkgroups(Math.ceil(count / WORKGROUP));
    stepping.end();
    const drawing = encoder.beginRenderPass({
      colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
    });
    drawing.setPipeline(quads);
    drawing.setVertexBuffer(0, buffer);
    drawing.draw(4, count);
    drawing.end();
    device.queue.submit([encoder.finish()]);
  }
  return { count, times: [], draw, destroy: () => buffer.destroy() };
};
