// The types of `starwake/stage` for a TypeScript whose DOM library does not yet declare WebGPU.
/// <reference types="@webgpu/types" preserve="true" />

export * from './index.ts';
