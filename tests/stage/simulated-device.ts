import type { BackendName, Tier } from '../../src/gpu/index.ts';
import type { Trim } from '../../src/stage/tuning/governor.ts';
import type { Freedom } from '../../src/stage/tuning/tier-finder.ts';
import { Tuner } from '../../src/stage/tuning/tuner.ts';

/** A device whose GPU takes so long, on the medium tier, over all the motes, all the pixels, the bloom, and the rest. */
export function device({
  hz = 60,
  cpuMs = 2,
  motesMs = 2,
  pixelsMs = 4,
  postMs = 0,
  restMs = 0,
  hasTimer = false,
  tiers = { low: 0.25, medium: 1, high: 2.5 },
  backends = { webgpu: 1, webgl2: 1 },
}) {
  return {
    hz,
    cpuMs,
    hasTimer,
    gpuMs: ({ motes, scale, post }: Trim, tier: Tier, backend: BackendName) =>
      (motesMs * motes + pixelsMs * scale * scale + (post ? postMs : 0) + restMs) *
      tiers[tier] *
      backends[backend],
  };
}

/** A tuner on a made-up clock, with renderers made as a stage would. `run` flies it for some seconds on a device. */
export function simulation({
  cap = Infinity,
  tier = 'medium' as Tier,
  freedom = undefined as Freedom | undefined,
  fit = undefined as Tuner['fit'],
} = {}) {
  const tuner = new Tuner();
  Object.assign(tuner.conditions, { frameCap: cap, freedom });
  tuner.fit = fit;
  const wanted = () => ({
    tier: tuner.fit?.tier ?? tier,
    backend: tuner.fit?.backend ?? ('webgl2' as BackendName),
  });
  let renderer = wanted();
  tuner.restart(renderer, true);
  let now = 0;
  let finished = 0;

  function run(seconds: number, { hz, cpuMs, gpuMs, hasTimer }: ReturnType<typeof device>) {
    let changes = 0;
    let frameMs = 0;
    const tiers = [renderer.tier];
    for (const end = now + seconds * 1000; now < end;) {
      const before = tuner.trim;
      const refresh = 1000 / hz;
      const pictureMs = gpuMs(before, renderer.tier, renderer.backend);
      frameMs = Math.ceil(Math.max(cpuMs, pictureMs, 999 / cap) / refresh) * refresh;
      if (hasTimer) tuner.meter.observeGpu(pictureMs);
      tuner.observe((now += frameMs), cpuMs, ++finished);
      if (wanted().tier !== renderer.tier || wanted().backend !== renderer.backend) {
        tuner.restart((renderer = wanted()), true);
        tiers.push(renderer.tier);
        now += 500;
      }
      if (tuner.trim !== before) changes++;
    }
    const { motes, scale, post } = tuner.trim;
    const { backend } = renderer;
    return { motes, scale, post, tiers, backend, changes, fps: Math.round(1000 / frameMs) };
  }
  return Object.assign(run, { tuner });
}
