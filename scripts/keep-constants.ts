/** Vite turns a module's `const` into `var`. V8 folds only the first into the code that it optimises. */
export const KEEP_CONSTANTS = { topLevelVar: false };
