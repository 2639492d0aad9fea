// What surrounds an effect in the preview. Drafts and links store it, so a new field needs a default.

import * as v from 'valibot';
import type { Effect } from '../../gpu/index.ts';

export const SCENE_LIMITS = { props: 32, reach: 10_000, leastZoom: 0.125, mostZoom: 8 } as const;

const PLACE = v.pipe(v.number(), v.minValue(-SCENE_LIMITS.reach), v.maxValue(SCENE_LIMITS.reach));

const COLOR = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/));

const PROP = v.object({
  kind: v.picklist(['attractor', 'vortex', 'ball', 'wall', 'current', 'fire', 'light']),
  x: PLACE,
  y: PLACE,
  /** From its middle to its grip, which gives its radius, a wall's end, or a current's travel in a second. */
  dx: PLACE,
  dy: PLACE,
  /** Of a fire or a light. */
  color: v.optional(COLOR),
});

export const SCENE_SCHEMA = v.object({
  background: v.optional(COLOR, '#060814'),
  bloom: v.optional(v.boolean(), true),
  /** At 1 the preview shows at least 800×600 units. */
  zoom: v.optional(
    v.pipe(v.number(), v.minValue(SCENE_LIMITS.leastZoom), v.maxValue(SCENE_LIMITS.mostZoom)),
    1,
  ),
  /** Where the effect is played. */
  x: v.optional(PLACE, 0),
  y: v.optional(PLACE, 0),
  /** The play flies a loop round that point, to show a trail. */
  isFlying: v.optional(v.boolean(), false),
  hasFluid: v.optional(v.boolean(), false),
  props: v.optional(v.pipe(v.array(PROP), v.maxLength(SCENE_LIMITS.props)), []),
});

export type Scene = v.InferOutput<typeof SCENE_SCHEMA>;
/** A force, an obstacle, a current, a fire or a light. */
export type Prop = v.InferOutput<typeof PROP>;

export const hasProp = ({ props }: Scene, kind: Prop['kind']): boolean =>
  props.some((prop) => prop.kind === kind);

export const rides = ({ emitters }: Effect): boolean => emitters.some(({ ride }) => ride);

const FLOOR: Prop = { kind: 'wall', x: 0, y: 200, dx: 320, dy: 0 };

/** A scene that shows what an effect does: a floor if it collides, a flight if it leaves a trail, and a fluid if it rides. */
export function sceneFor(effect: Effect): Scene {
  const { emitters } = effect;
  return v.parse(SCENE_SCHEMA, {
    isFlying: emitters.some(({ perDistance }) => perDistance),
    hasFluid: rides(effect),
    props: emitters.some(({ collision = 'none' }) => collision !== 'none') ? [FLOOR] : [],
  });
}
