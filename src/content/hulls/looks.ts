// The look of every hull, each under its id.

export * as anvil from './anvil/look.ts';
export * as dart from './dart/look.ts';
export * as halo from './halo/look.ts';
export * as harrier from './harrier/look.ts';
export * as kestrel from './kestrel/look.ts';
export * as manta from './manta/look.ts';
export * as mirage from './mirage/look.ts';
export * as sickle from './sickle/look.ts';
