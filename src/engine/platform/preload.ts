/**
 * Runs all the steps side by side, and reports the share that have finished, from 0 up to 1.
 * The first failure rejects it, and ends the reports.
 */
export async function preloadAllAssets(
  steps: readonly (() => Promise<void>)[],
  onProgress: (fraction: number) => void = () => {},
): Promise<void> {
  let finished = 0;
  let failed = false;
  const run = async (step: () => Promise<void>): Promise<void> => {
    try {
      await step();
    } catch (error) {
      failed = true;
      throw error;
    }
    if (!failed) onProgress(++finished / steps.length);
  };
  onProgress(steps.length === 0 ? 1 : 0);
  await Promise.all(steps.map(run));
}
