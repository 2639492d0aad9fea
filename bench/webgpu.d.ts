/** Dawn, which only `npm ci --prefix bench` installs. */
declare module 'webgpu' {
  export const globals: object;
}
