/** What `scripts/baked-atlas.ts` makes. */
declare module 'virtual:atlas' {
  export const url: string;
  export const sprites: import('../../view/art/atlas.ts').Atlas['sprites'];
}
