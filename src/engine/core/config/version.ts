/** The package's version. */
export const BUILD_VERSION = '0.1.0';

/** Changed whenever a frame's work changes so much that older timings no longer compare. */
export const PERF_VERSION_TAG = 'gpu-particles-1';
