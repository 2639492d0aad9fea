import { defineConfig } from 'vitest/config';
import { buildId } from '../../scripts/build-id.ts';

export default defineConfig({
  plugins: [buildId()],
  test: {
    include: ['tests/webkit/*.webkit.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 90_000, interval: 200 } },
  },
});
