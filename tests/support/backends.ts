/** Both back ends, for the tests that run once on each. */
export const BACKENDS = ['webgpu', 'webgl2'] as const;
