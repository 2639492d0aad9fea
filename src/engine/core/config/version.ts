/** The package's version. */
export const BUILD_VERSION = '0.2.0';

/** Names the code of the engine and the game. A build writes their hash here. */
export const BUILD_ID: string = 'unbuilt';

/** Changed whenever a frame's work changes so much that older timings no longer compare. */
export const PERF_VERSION_TAG = 'gpu-particles-1';
