/** What a build must leave as it is written, for V8 to run it at full speed. */
export const FAST_OUTPUT = {
  // Vite would turn a module's `const` into `var`, which V8 does not fold into optimised code.
  topLevelVar: false,
  // Compression turns a function with one caller into a closure that is made anew at every call.
  minify: { compress: false, mangle: { keepNames: true } },
};
