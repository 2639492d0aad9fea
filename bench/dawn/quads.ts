// The usual way of drawing sparks, for comparison.

import { scatterSparks } from '../workloads/scene.ts';
import { SPARK_WGSL, STEP_WGSL, WORKGROUP } from '../workloads/spark-wgsl.ts';
import type { Open } from './subjects.ts';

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
