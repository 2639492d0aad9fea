// The enemies as a crowd. Inside, it is written for V8: columns of numbers, and no boxed arguments. To
// the rest of the game, which imports only this file, an enemy is a plain object.

export * from './affixes.ts';
export { forEachAfar, moveEnemies } from './movement.ts';
export * from './roster.ts';
export * from './steering.ts';
