import { SITES } from '../../content/index.ts';
import {
  type Box,
  dist2,
  game,
  magnitude,
  type Point,
  ship,
  type Warning,
  world,
} from '../../engine/index.ts';
import { activeBoss } from '../../game/bosses/fight.ts';
import type { Goal } from '../../game/catalog/mission.ts';
import { BOX_COLORS } from '../../game/loot/boxes.ts';
import { GOAL_COLOR } from '../../game/missions/kit.ts';
import { bountyGoal } from '../../game/run/bounties.ts';
import { currentGoal } from '../../game/run/orders.ts';
import { PORTAL } from '../../game/run/portal.ts';
import { GOLDEN_STAR } from '../../game/sites/shooting-star.ts';
import type { SpriteId } from '../art/atlas.ts';
import type { Easel } from '../easel.ts';
import { missionIcon } from '../missions/index.ts';
import { prizeSprite } from '../places/prizes.ts';
import { roomToward } from './hud-cover.ts';
import { Track } from './track.ts';

const WARNING_COLOR = 0xffb030;
/** The chevrons behind each kind of warning. */
const CHEVRONS: Partial<Record<string, number>> = { elite: 1, raid: 2, wave: 2, boss: 3 };
/** The scales of the markers, and the radius that one takes up at a scale of 1. */
const SIZE = { goal: 1.15, star: 0.85, lesser: 0.68, radius: 42 };
/** A goal in view is pointed at from this far outside it, unless that is nearer to the ship than `elbowRoom`. */
const POINTER = { standOff: 62, elbowRoom: 45 };

const track = new Track();

/** An arrow along a bearing, `distance` out from a point. */
function drawArrow(
  { frame, sprites }: Easel,
  from: Point,
  distance: number,
  bearing: number,
  scale: number,
  color: number,
): void {
  frame.threats
    .image(
      sprites.arrow,
      from.x + Math.cos(bearing) * distance,
      from.y + Math.sin(bearing) * distance,
      scale,
    )
    .turned(bearing)
    .tint(color);
}

/** A medallion at the edge, with an arrow to something out of view. */
function pointAt(easel: Easel, place: Point, icon: SpriteId, scale: number, color: number): void {
  const { frame, sprites } = easel;
  const x = easel.x(place.x);
  const y = easel.y(place.y);
  const berth = track.claim(Math.atan2(y, x), SIZE.radius * scale);
  if (!berth) return;
  const { width, height } = sprites[icon];
  if (scale > SIZE.lesser)
    frame.threats
      .glow(berth.x, berth.y, 80 * scale)
      .tint(color, 0.5 + 0.15 * Math.sin(4 * frame.time));
  frame.threats
    .image(sprites.medallion, berth.x, berth.y, 0.9 * scale)
    .tint(color, scale > SIZE.lesser ? 1 : 0.7);
  frame.threats.image(sprites[icon], berth.x, berth.y, (43 * scale) / Math.max(width, height));
  const nudge = scale * (43 + 3 * Math.sin(5 * frame.time));
  drawArrow(easel, berth, nudge, Math.atan2(y - berth.y, x - berth.x), 1.1 * scale, color);
}

function pointIfUnseen(
  easel: Easel,
  place: Point,
  icon: SpriteId,
  scale: number,
  color: number,
): void {
  if (!easel.sees(easel.x(place.x), easel.y(place.y), 20))
    pointAt(easel, place, icon, scale, color);
}

function goalIcon(): SpriteId {
  if (game.portal) return 'portal';
  const boss = activeBoss()?.kind ?? game.activeBossId;
  return boss ? (boss as SpriteId) : missionIcon(game.mission!);
}

/** An arrow beside a goal that is in plain view, and otherwise the largest of the markers. */
function pointAtGoal(easel: Easel, goal: Goal, icon: SpriteId): void {
  const { pose, frame } = easel;
  const x = easel.x(goal.x);
  const y = easel.y(goal.y);
  const distance = magnitude(x - pose.x, y - pose.y) - goal.radius - POINTER.standOff;
  const gap = magnitude(x, y) - goal.radius - POINTER.standOff;
  if (distance < POINTER.elbowRoom && easel.sees(x, y, goal.radius)) return;
  if (easel.sees(x, y, 0.5 * goal.radius) && gap < roomToward(Math.atan2(y, x), 20))
    drawArrow(
      easel,
      pose,
      distance + 5 * Math.sin(5 * frame.time),
      Math.atan2(y - pose.y, x - pose.x),
      SIZE.goal,
      GOAL_COLOR,
    );
  else pointAt(easel, goal, icon, SIZE.goal, GOAL_COLOR);
}

function pointAtNearest(easel: Easel, boxes: readonly Box[], kind: keyof typeof BOX_COLORS): void {
  let nearest = boxes[0];
  for (const box of boxes) if (dist2(box, ship) < dist2(nearest!, ship)) nearest = box;
  if (nearest) pointIfUnseen(easel, nearest, kind, SIZE.lesser, BOX_COLORS[kind]);
}

function drawWarning(easel: Easel, { kind, bearing, timer }: Warning): void {
  const berth = track.claim(bearing, 0.8 * SIZE.radius);
  if (!berth) return;
  const shown = Math.min(1, 4 * timer);
  const isRaid = kind === 'raid';
  easel.frame.threats
    .image(
      easel.sprites[isRaid ? 'raid' : 'alert'],
      berth.x,
      berth.y,
      shown * (isRaid ? 2 : 1) * (1.1 + 0.1 * Math.sin(timer * 9)),
    )
    .tint(WARNING_COLOR);
  for (let i = 0; i < (CHEVRONS[kind] ?? 1); i++)
    drawArrow(
      easel,
      berth,
      34 + 17 * i + 4 * Math.sin(timer * 9 + i),
      bearing + Math.PI,
      0.7 * shown,
      WARNING_COLOR,
    );
}

/** The way to the goal, the warnings, and the way to prizes. The earlier keep their places. */
export function drawEdgeMarkers(easel: Easel): void {
  track.clear();
  const bounty = bountyGoal();
  const goal = currentGoal();
  if (bounty) pointAtGoal(easel, bounty, 'bounty');
  if (goal && bounty) pointIfUnseen(easel, goal, goalIcon(), SIZE.lesser, PORTAL.color);
  else if (goal) pointAtGoal(easel, goal, goalIcon());
  for (const warning of world.warnings) drawWarning(easel, warning);
  // Nothing beyond the wall can be reached.
  if (game.sealedArena) return;
  for (const star of world.goldenStars)
    pointIfUnseen(easel, star, 'star', SIZE.star, GOLDEN_STAR.color);
  pointAtNearest(easel, world.artifactBoxes, 'artifactBox');
  pointAtNearest(easel, world.weaponBoxes, 'weaponBox');
  for (const star of world.eventStars)
    pointIfUnseen(easel, star, prizeSprite(star.kind), SIZE.lesser, SITES.event.color);
}
