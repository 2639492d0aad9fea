/** How much a GPU can be expected to do. `'entry'` is a weak mobile chip. */
export type GpuClass = 'discrete' | 'integrated' | 'entry' | 'software' | 'unknown';

/** What WebGPU offers here: an adapter of either sort, or the reason that there is none. */
export type WebGpuSupport =
  | 'hardware'
  | 'software'
  | 'absent'
  | 'insecure'
  | 'no-adapter'
  | 'no-answer';

/** Tried in order against a WebGL renderer string. */
const GPU_CLASSES: [GpuClass, RegExp][] = [
  ['software', /swiftshader|llvmpipe|softpipe|lavapipe|software|basic render/i],
  // Safari hides every GPU behind one name, and Firefox rounds it to one of a few old models.
  ['unknown', /^apple gpu$|or similar/i],
  [
    'entry',
    /mali-(4\d\d|t\d+|g(31|5[127]|7[12]))\b|adreno\D*([2-4]\d\d|5[01]\d|6[01]\d)\b|powervr.*(sgx|ge\d)|videocore/i,
  ],
  // The cheapest and the oldest cards are no faster than built-in graphics.
  [
    'integrated',
    /geforce (mx|gts? ?\d|\d{3,4}m?x?\b|gtx [2-6]\d\dm?\b)|\bnvs\b|quadro (fx|k?[46][02]0\b)|tegra|radeon.*vega \d{1,2} graphics/i,
  ],
  [
    'discrete',
    /nvidia|geforce|quadro|radeon.*\b(rx|pro|r9)\b|\barc\b.*\b[ab]\d{3}|apple m\d+ (pro|max|ultra)/i,
  ],
  ['integrated', /intel|radeon|apple|mali|immortalis|adreno|powervr|xclipse/i],
];

/** Long enough for a cold GPU process, short enough that WebGL2 can still draw within 3 s. */
const ADAPTER_DEADLINE_MS = 1500;
/** The most that one animation frame counts toward it. */
const MAX_FRAME_MS = 100;

/** The class of the GPU that a WebGL renderer string names. */
export function classifyGpu(renderer: string): GpuClass {
  return GPU_CLASSES.find(([, pattern]) => pattern.test(renderer))?.[0] ?? 'unknown';
}

interface GpuNames {
  gpuVendor: string;
  gpuRenderer: string;
}

function askForNames(): GpuNames {
  const options: WebGLContextAttributes = { powerPreference: 'high-performance' };
  const gl =
    typeof document === 'undefined'
      ? new OffscreenCanvas(1, 1).getContext('webgl2', options)
      : document.createElement('canvas').getContext('webgl2', options);
  const unmasked = gl?.getExtension('WEBGL_debug_renderer_info');
  const names = {
    gpuVendor: String(gl?.getParameter(unmasked?.UNMASKED_VENDOR_WEBGL ?? gl.VENDOR) ?? ''),
    gpuRenderer: String(gl?.getParameter(unmasked?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER) ?? ''),
  };
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return names;
}

/** The GPU's names, from a context that is then thrown away; empty without WebGL2. */
export function probeWebGl(): GpuNames {
  try {
    return askForNames();
  } catch {
    // Extensions that block fingerprinting may throw from any of these calls.
    return { gpuVendor: '', gpuRenderer: '' };
  }
}

async function askForAdapter(): Promise<WebGpuSupport> {
  const adapter = await navigator.gpu.requestAdapter({
    featureLevel: 'compatibility',
    powerPreference: 'high-performance',
  });
  if (!adapter) return 'no-adapter';
  // The first browsers with WebGPU have no `info`.
  return adapter.info?.isFallbackAdapter ? 'software' : 'hardware';
}

/**
 * The answer, unless it takes longer than `ms` in which the page paints: a busy GPU process is not a
 * hung one. It leaves no animation frame waiting.
 */
function withinPainting(answer: Promise<WebGpuSupport>, ms: number): Promise<WebGpuSupport> {
  // A shared or service worker has no animation frames.
  const request = globalThis.requestAnimationFrame ?? setTimeout;
  const cancel = globalThis.cancelAnimationFrame ?? clearTimeout;
  return new Promise((resolve) => {
    let last = performance.now();
    let waiting = request(function count() {
      ms -= Math.min(MAX_FRAME_MS, performance.now() - last);
      last = performance.now();
      if (ms > 0) waiting = request(count);
      else resolve('no-answer');
    });
    void answer.then(resolve).then(() => cancel(waiting));
  });
}

/** Asks for a WebGPU adapter. It always answers, even if the browser throws or hangs. */
export async function probeWebGpu(): Promise<WebGpuSupport> {
  if (!navigator.gpu) return isSecureContext ? 'absent' : 'insecure';
  const answer = askForAdapter().catch((): WebGpuSupport => 'no-adapter');
  return withinPainting(answer, ADAPTER_DEADLINE_MS);
}
