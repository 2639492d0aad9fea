import { playwright } from '@vitest/browser-playwright';
import type { LaunchOptions } from 'playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './scripts/browser/chromium.ts';
import { buildId } from './scripts/build-id.ts';
import { wgsl } from './scripts/shaders/wgsl.ts';

// A software GPU takes every core that it can get, so the tests that use one run one at a time.
const onSoftwareGpu = { fileParallelism: false, testTimeout: 120_000, hookTimeout: 120_000 };
const onTheBuiltGame = { ...onSoftwareGpu, expect: { poll: { timeout: 60_000, interval: 100 } } };
// Left alone, Vitest keeps a core for itself: on two, that is half of them.
const inNode = { testTimeout: 60_000, maxWorkers: '100%' };
const PLAYS_RUNS = 'tests/{game,view}/**/*.test.ts';
const IN_PAGE = 'tests/**/*.browser.test.ts';
const READS_GPU_TIMERS = 'tests/browser/diagnostics.test.ts';

/** Thrown, the advice would be buried in Vitest's report of a failed start. */
function launchOptionsOrExit(): LaunchOptions {
  try {
    return launchOptions('webgpu');
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

export default defineConfig({
  plugins: [wgsl(), buildId()],
  test: {
    globalSetup: 'tests/support/build.ts',
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['tests/**/*.test.ts'],
          exclude: ['tests/browser/**', IN_PAGE, PLAYS_RUNS],
          ...inNode,
        },
      },
      {
        extends: true,
        // Every one of these starts with a new run, so they can share the loaded and optimised rules.
        test: {
          name: 'runs',
          include: [PLAYS_RUNS],
          exclude: [IN_PAGE],
          isolate: false,
          ...inNode,
        },
      },
      {
        extends: true,
        optimizeDeps: { include: ['wgpu-matrix', 'valibot', '@dimforge/rapier2d-compat'] },
        test: {
          name: 'in-page',
          include: [IN_PAGE],
          ...onSoftwareGpu,
          sequence: { groupOrder: 1 },
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({
              // Read only if this project runs, so that the Node tests need no browser.
              get launchOptions() {
                return launchOptionsOrExit();
              },
            }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
      {
        extends: true,
        test: {
          name: 'production',
          include: ['tests/browser/**/*.test.ts'],
          exclude: [READS_GPU_TIMERS],
          ...onTheBuiltGame,
          // Most of such a test is the loading of a page, which keeps only one core busy.
          fileParallelism: true,
          maxWorkers: 2,
          sequence: { groupOrder: 2 },
        },
      },
      {
        test: {
          name: 'production-timers',
          include: [READS_GPU_TIMERS],
          ...onTheBuiltGame,
          sequence: { groupOrder: 3 },
        },
      },
    ],
  },
});
