import { expect, it } from 'vitest';
import { bundle, gzippedKb } from '../../bench/lib/bundle.ts';

it('`starwake/gpu`, with both back ends’ shaders, is under 40 kB minified and gzipped', async () => {
  const { script } = await bundle('src/gpu/index.ts', 'es');
  expect(script).toContain('atomicAdd');
  expect(script).toContain('#version 300 es');
  expect(gzippedKb(script)).toBeLessThan(40);
});
