import type { Size } from '../images/sheet.ts';

/** Where the finished picture goes: a canvas, or a texture that belongs to the caller. */
export interface Screen {
  readonly format: GPUTextureFormat;
  /** Set only for the caller's texture, which cannot be resized. */
  readonly fixedSize?: Size;
  resize(size: Size): void;
  /** What to draw this frame into. */
  current(): GPUTextureView;
  close(): void;
}

function openTexture(texture: GPUTexture): Screen {
  const { format, width, height, usage, dimension, sampleCount, depthOrArrayLayers } = texture;
  if (!(usage & GPUTextureUsage.RENDER_ATTACHMENT))
    throw new TypeError('The target texture needs the usage RENDER_ATTACHMENT.');
  if (dimension !== '2d' || depthOrArrayLayers > 1 || sampleCount > 1)
    throw new TypeError('The target texture must be 2D, with one layer and one sample a pixel.');
  // An attachment is a single mip level.
  const view = texture.createView({ label: 'screen', mipLevelCount: 1 });
  return { format, fixedSize: { width, height }, resize() {}, current: () => view, close() {} };
}

/** Readies a canvas or a texture to be drawn on. */
export function openScreen(
  device: GPUDevice,
  target: HTMLCanvasElement | OffscreenCanvas | GPUTexture,
  transparent: boolean,
): Screen {
  if ('format' in target) return openTexture(target);
  const context = target.getContext('webgpu') as GPUCanvasContext | null;
  if (!context) throw new Error('the canvas gave no WebGPU context: has it another kind already?');
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format, alphaMode: transparent ? 'premultiplied' : 'opaque' });
  return {
    format,
    resize({ width, height }) {
      target.width = width;
      target.height = height;
    },
    current: () => context.getCurrentTexture().createView(),
    close: () => context.unconfigure(),
  };
}
