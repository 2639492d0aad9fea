import type { BackendName } from './choose-backend.ts';
import { createRenderer, type RendererOptions } from './create-renderer.ts';
import type { Renderer } from './renderer.ts';

/** How to mount a renderer. Without a `backend` it takes WebGPU, or WebGL2 if that does not start. */
export interface MountOptions extends Pick<
  RendererOptions,
  'tier' | 'budget' | 'observer' | 'transparent' | 'precompile'
> {
  backend?: BackendName;
}

/** A renderer on a canvas of its own. */
export interface Mounted {
  renderer: Renderer;
  canvas: HTMLCanvasElement;
  /** Destroys the renderer and removes the canvas. */
  unmount(): void;
}

async function mount(
  parent: Element,
  backend: BackendName,
  options: MountOptions,
): Promise<Mounted> {
  const canvas = document.createElement('canvas');
  const renderer = await createRenderer({ ...options, backend, canvas });
  canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
  parent.prepend(canvas);
  const fit = (): void =>
    renderer.resize(canvas.clientWidth, canvas.clientHeight, devicePixelRatio);
  const sizes = new ResizeObserver(fit);
  sizes.observe(canvas);
  fit();
  return {
    renderer,
    canvas,
    unmount() {
      sizes.disconnect();
      renderer.destroy();
      canvas.remove();
    },
  };
}

/** Fills a positioned element, or the body, with a new canvas, and keeps a renderer the size of it. */
export async function mountRenderer(parent: Element, options: MountOptions = {}): Promise<Mounted> {
  if (!parent?.prepend || 'getContext' in parent)
    throw new TypeError('mountRenderer takes a parent for its canvas.');
  if (options.backend) return mount(parent, options.backend, options);
  return mount(parent, 'webgpu', options).catch(() => mount(parent, 'webgl2', options));
}
