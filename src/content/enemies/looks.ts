// The look of every kind of enemy, each under its id.

export * as aegis from './aegis/look.ts';
export * as augur from './augur/look.ts';
export * as brood from './brood/look.ts';
export * as egg from './egg/look.ts';
export * as fuse from './fuse/look.ts';
export * as grazer from './grazer/look.ts';
export * as ironclad from './ironclad/look.ts';
export * as lancer from './lancer/look.ts';
export * as leech from './leech/look.ts';
export * as lobber from './lobber/look.ts';
export * as mender from './mender/look.ts';
export * as mite from './mite/look.ts';
export * as needle from './needle/look.ts';
export * as nest from './nest/look.ts';
export * as shears from './shears/look.ts';
export * as sower from './sower/look.ts';
export * as spitter from './spitter/look.ts';
export * as wraith from './wraith/look.ts';
