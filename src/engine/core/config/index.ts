export * from './gameplay.ts';
export * from './leveling.ts';
export * from './loop.ts';
