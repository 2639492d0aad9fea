declare module '*.wgsl' {
  /** A linked shader, and the binding number of each resource that it uses, by name. */
  const shader: { code: string; bindings: Record<string, number> };
  export default shader;
}
