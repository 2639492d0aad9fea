// The rules of every weapon and fusion, each under its id. Their looks are listed in `looks.ts`.

export { arc } from './arc/rules.ts';
export { barrage } from './barrage/rules.ts';
export { beam } from './beam/rules.ts';
export { blades } from './blades/rules.ts';
export { cluster } from './cluster/rules.ts';
export { corona } from './corona/rules.ts';
export { flail } from './flail/rules.ts';
export { flak } from './flak/rules.ts';
export { meteor } from './meteor/rules.ts';
export { mines } from './mines/rules.ts';
export { nova } from './nova/rules.ts';
export { pulse } from './pulse/rules.ts';
export { radiator } from './radiator/rules.ts';
export { rail } from './rail/rules.ts';
export { ricochet } from './ricochet/rules.ts';
export { scatter } from './scatter/rules.ts';
export { scythe } from './scythe/rules.ts';
export { seeker } from './seeker/rules.ts';
export { sifter } from './sifter/rules.ts';
export { singularity } from './singularity/rules.ts';
export { sun } from './sun/rules.ts';
export { tempest } from './tempest/rules.ts';
export { torch } from './torch/rules.ts';
export { torpedo } from './torpedo/rules.ts';
export { wake } from './wake/rules.ts';
export { wildfire } from './wildfire/rules.ts';
