// A program that uses all of `starwake/gpu` but its optional features, for its size.

export {
  BUILT_IN_IMAGES,
  chooseBackend,
  completeKind,
  createFrame,
  createRenderer,
  defineEffect,
  EFFECT_LIMITS,
  mountRenderer,
  paintText,
  PARTICLE_KINDS,
  PARTS,
  RECORD_WORDS,
  sampleCurve,
  SPRITE,
  TIERS,
} from '../../src/gpu/index.ts';
