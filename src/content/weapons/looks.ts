// The look of every weapon and fusion, each under its id.

export * as arc from './arc/look.ts';
export * as barrage from './barrage/look.ts';
export * as beam from './beam/look.ts';
export * as blades from './blades/look.ts';
export * as cluster from './cluster/look.ts';
export * as corona from './corona/look.ts';
export * as flail from './flail/look.ts';
export * as flak from './flak/look.ts';
export * as meteor from './meteor/look.ts';
export * as mines from './mines/look.ts';
export * as nova from './nova/look.ts';
export * as pulse from './pulse/look.ts';
export * as radiator from './radiator/look.ts';
export * as rail from './rail/look.ts';
export * as ricochet from './ricochet/look.ts';
export * as scatter from './scatter/look.ts';
export * as scythe from './scythe/look.ts';
export * as seeker from './seeker/look.ts';
export * as sifter from './sifter/look.ts';
export * as singularity from './singularity/look.ts';
export * as sun from './sun/look.ts';
export * as tempest from './tempest/look.ts';
export * as torch from './torch/look.ts';
export * as torpedo from './torpedo/look.ts';
export * as wake from './wake/look.ts';
export * as wildfire from './wildfire/look.ts';
