import type { SpriteId } from '../art/atlas.ts';
import type { Easel } from '../easel.ts';
import type { Recipes } from '../effects/recipe.ts';

/** How one type of mission looks. */
export interface MissionLook<State extends object = object> {
  draw(easel: Easel, mission: State): void;
  /** What the goal's marker shows. */
  marker(mission: State): SpriteId;
  /** Whether it stays in the world once it is won. */
  isLasting?: boolean;
  /** In place of the general recipes, by the source that its effects name. */
  effects?: Record<string, Recipes>;
}

/** How one type of bounty looks. */
export interface BountyLook<State extends object = object> {
  /** Paints those of its things that are in view. */
  draw(easel: Easel, bounty: Readonly<State>): void;
}
