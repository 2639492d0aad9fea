import { defineConfig } from 'vitest/config';
import { findFirefox } from '../../scripts/browser/firefox.ts';
import { buildId } from '../../scripts/build-id.ts';

// Thrown, the advice would be buried in Vitest's report of a failed start.
try {
  findFirefox();
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

export default defineConfig({
  plugins: [buildId()],
  test: {
    include: ['tests/firefox/*.firefox.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
