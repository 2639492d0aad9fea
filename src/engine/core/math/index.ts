export * from './curves.ts';
export * from './easing.ts';
export * from './geometry.ts';
export * from './hash-text.ts';
export * from './random.ts';
export * from './scalar.ts';
export * from './transcendental.ts';
