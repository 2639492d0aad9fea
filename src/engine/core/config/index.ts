export * from './difficulty.ts';
export * from './gameplay.ts';
export * from './leveling.ts';
export * from './loop.ts';
export * from './version.ts';
