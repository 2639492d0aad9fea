import type { Point } from '../engine/core/math/index.ts';
import { type Box, H, UI, W, type Warning, world, zoom } from '../engine/core/state/index.ts';
import { activeBoss } from '../game/bosses/fight.ts';
import { BOSSES, type BossId } from '../game/content/bosses.ts';
import { SITES } from '../game/content/sites.ts';
import { BOX_COLORS } from '../game/loot/boxes.ts';
import type { SpriteId } from './art/atlas.ts';
import type { Stage } from './stage.ts';

/** CSS pixels, at an interface scale of 1, that the HUD keeps at each edge of the safe area. */
const INSET = { side: 46, top: 128, bottom: 108 };
const WARNING_COLOR = 0xffb030;
/** The chevrons behind each kind of warning. */
const CHEVRONS: Partial<Record<string, number>> = { elite: 1, wave: 2, boss: 3 };

/** The point of the markers' track in a direction. The track is rounded, to miss the HUD's corners. */
function onTrack(bearing: number, inward = 0): Point {
  const top = UI.y + Math.min(INSET.top * UI.scale, 0.3 * UI.height);
  const bottom = UI.y + UI.height - Math.min(INSET.bottom * UI.scale, 0.3 * UI.height);
  const halfWidth = UI.width / 2 - Math.min(INSET.side * UI.scale, 0.2 * UI.width);
  const x = Math.cos(bearing);
  const y = Math.sin(bearing);
  const reach = ((x / halfWidth) ** 4 + ((2 * y) / (bottom - top)) ** 4) ** -0.25 / zoom - inward;
  return {
    x: (UI.x + UI.width / 2 - W / 2) / zoom + x * reach,
    y: ((top + bottom) / 2 - H / 2) / zoom + y * reach,
  };
}

function pointAt(
  stage: Stage,
  goal: Point,
  radius: number,
  icon: SpriteId,
  width: number,
  color: number,
): void {
  const { frame, sprites } = stage;
  if (stage.sees(stage.x(goal.x), stage.y(goal.y), radius)) return;
  const bearing = Math.atan2(stage.y(goal.y), stage.x(goal.x));
  const { x, y } = onTrack(bearing);
  const nudge = width / 2 + 12 + 3 * Math.sin(frame.time * 5);
  frame.threats.image(sprites[icon], x, y, width / sprites[icon].width);
  frame.threats
    .image(sprites.arrow, x + Math.cos(bearing) * nudge, y + Math.sin(bearing) * nudge, 0.7)
    .turned(bearing)
    .tint(color);
}

function pointAtNearest(stage: Stage, boxes: readonly Box[], kind: keyof typeof BOX_COLORS): void {
  const distance = ({ x, y }: Box): number => Math.hypot(stage.x(x), stage.y(y));
  let nearest = boxes[0];
  for (const box of boxes) if (distance(box) < distance(nearest!)) nearest = box;
  if (nearest) pointAt(stage, nearest, 0, kind, 32, BOX_COLORS[kind]);
}

function drawWarning({ frame, sprites }: Stage, { kind, bearing, timer }: Warning): void {
  const shown = Math.min(1, 4 * timer);
  const { x, y } = onTrack(bearing, 60);
  frame.threats
    .image(sprites.alert, x, y, shown * (1.1 + 0.1 * Math.sin(timer * 9)))
    .tint(WARNING_COLOR);
  for (let i = 0; i < (CHEVRONS[kind] ?? 1); i++) {
    const inward = 34 + 17 * i + 4 * Math.sin(timer * 9 + i);
    frame.threats
      .image(
        sprites.arrow,
        x - Math.cos(bearing) * inward,
        y - Math.sin(bearing) * inward,
        0.7 * shown,
      )
      .turned(bearing + Math.PI)
      .tint(WARNING_COLOR, 1 - 0.2 * i);
  }
}

/** Arrows to the event rings, the nearest boxes and the boss when out of view, and the warnings. */
export function drawEdgeMarkers(stage: Stage): void {
  for (const star of world.eventStars) pointAt(stage, star, 60, 'star', 26, SITES.event.color);
  pointAtNearest(stage, world.weaponBoxes, 'weaponBox');
  pointAtNearest(stage, world.artifactBoxes, 'artifactBox');
  const boss = activeBoss();
  if (boss)
    pointAt(
      stage,
      boss,
      boss.radius / 2,
      boss.kind as BossId,
      54,
      BOSSES[boss.kind as BossId].color,
    );
  for (const warning of world.warnings) drawWarning(stage, warning);
}
