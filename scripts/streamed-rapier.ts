import type { Plugin } from 'vite';

/** Where Rapier's module decodes its WebAssembly from base64. Its loader takes a URL as well. */
const INLINE_WASM = /\w+\.toByteArray\("AGFzbQ[^"]+"\)\.buffer/;

/**
 * Has the site fetch Rapier's WebAssembly as a file, which is 400 kB less to download and compiles
 * while it arrives. The library keeps the inline copy, which needs nothing of a bundler or of Node.
 */
export function streamedRapier(): Plugin {
  return {
    name: 'streamed-rapier',
    apply: 'build',
    transform: {
      filter: { id: /rapier2d-compat\/dist\/rapier\.mjs$/ },
      handler(code) {
        if (!INLINE_WASM.test(code)) this.error('Rapier no longer holds its WebAssembly inline.');
        const url = "import wasmUrl from './rapier_wasm2d_bg.wasm?url';";
        return { code: url + code.replace(INLINE_WASM, 'wasmUrl'), map: null };
      },
    },
  };
}
