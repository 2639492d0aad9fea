import type { Size } from '../picture/targets.ts';

/** Where the finished picture goes: a canvas, or a texture that belongs to the caller. */
export interface Screen {
  readonly format: GPUTextureFormat;
  /** Set only for the caller's texture, which cannot be resized. */
  readonly fixedSize?: Size;
  resize(size: Size): void;
  /** The texture to draw this frame into. */
  current(): GPUTexture;
}

/** Readies a canvas or a texture to be drawn on. */
export function openScreen(
  device: GPUDevice,
  target: HTMLCanvasElement | OffscreenCanvas | GPUTexture,
): Screen {
  if ('format' in target) {
    const { format, width, height } = target;
    return { format, fixedSize: { width, height }, resize() {}, current: () => target };
  }
  const context = target.getContext('webgpu') as GPUCanvasContext | null;
  if (!context) throw new Error('the canvas gave no WebGPU context');
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format, alphaMode: 'opaque' });
  return {
    format,
    resize({ width, height }) {
      target.width = width;
      target.height = height;
    },
    current: () => context.getCurrentTexture(),
  };
}
