import { expect, it } from 'vitest';
import { bundle, gzippedKb } from '../../bench/lib/bundle.ts';

it('`starwake/gpu`, with both back ends and no optional feature, physics, engine or game, is under 60 kB gzipped', async () => {
  const { script } = await bundle('bench/workloads/plain-renderer.ts', 'es', 'small');
  expect(script).toContain('atomicAdd');
  expect(script).toContain('#version 300 es');
  for (const foreign of [/rapier/i, /kestrel/, /_simFrame/, /fluid/, /\bimport\b/])
    expect(foreign.test(script), String(foreign)).toBe(false);
  expect(gzippedKb(script)).toBeLessThan(60);
});
