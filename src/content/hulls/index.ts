// The rules of every hull, each under its id. Their looks are listed in `looks.ts`.

export { anvil } from './anvil/rules.ts';
export { dart } from './dart/rules.ts';
export { halo } from './halo/rules.ts';
export { harrier } from './harrier/rules.ts';
export { kestrel } from './kestrel/rules.ts';
export { manta } from './manta/rules.ts';
export { mirage } from './mirage/rules.ts';
export { sickle } from './sickle/rules.ts';
