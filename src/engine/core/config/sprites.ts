/** The pixels at which each class of sprite is baked, per world unit. */
export const SPRITE_TARGETS = { hull: 4, standard: 3, boss: 1.8, rock: 2, soft: 2, cloud: 1.5 };
