/** Whether the Benchmark has the GPU and the engine. Nothing else may start meanwhile. */
export const benchmark = { isRunning: false };
