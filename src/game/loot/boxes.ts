import {
  approach,
  ARTIFACT_DROPS,
  type Box,
  Juice,
  lerpClamped,
  type Point,
  pointInCircle,
  ship,
  showEffect,
  type SignalContext,
  SIM_DT,
  WEAPON_BOX_SIT_TIME,
  world,
} from '../../engine/index.ts';
import { keepWhere } from '../lists.ts';
import { choices, voyage } from '../state.ts';
import { clearOfRocks } from '../world/obstacles.ts';

/** The ship is on a box within this distance of it. */
export const BOX_RADIUS = 70;

/** 0xRRGGBB. */
export const BOX_COLORS = { weaponBox: 0x6fe0ff, artifactBox: 0xc887ff } as const;

/** Seconds between artifact drops at a rate of kills. A build that kills faster waits longer. */
export function artifactInterval(killsPerMinute: number): number {
  const { slow, fast } = ARTIFACT_DROPS;
  return lerpClamped(
    slow.seconds,
    fast.seconds,
    (killsPerMinute - slow.killsPerMinute) / (fast.killsPerMinute - slow.killsPerMinute),
  );
}

/** Leaves a box of weapon cards at or near a point. */
export function dropWeaponBox(at: Point): void {
  world.weaponBoxes.push({ ...clearOfRocks(at, BOX_RADIUS), charge: 0 });
}

/** Leaves a box of artifacts at or near a point. */
export function dropArtifactBox(at: Point): void {
  world.artifactBoxes.push({ ...clearOfRocks(at, BOX_RADIUS), charge: 0 });
}

/** The listener by which the first kill after the artifact curve's time is up drops a box. */
export function dropArtifactIfDue({ num1: x, num2: y }: SignalContext): void {
  if (world.artifactProgress < 1) return;
  world.artifactProgress = 0;
  dropArtifactBox({ x, y });
}

/** One step of a box that opens after `seconds` under the ship. Returns whether it is still shut. */
function sitOn(box: Box, source: keyof typeof BOX_COLORS, seconds: number): boolean {
  box.charge = approach(box.charge, Number(pointInCircle(ship, box, BOX_RADIUS)), SIM_DT / seconds);
  if (box.charge < 1) return true;
  choices().owedOffers.push(source);
  Juice.fire('crate_break_big');
  showEffect('prize', box, BOX_RADIUS, BOX_COLORS[source], source);
  return false;
}

/** Opens the boxes: a weapon box when the ship has sat on it, and an artifact box at a touch. */
export function updateBoxes(): void {
  world.artifactProgress += SIM_DT / artifactInterval(voyage().killsPerMinute);
  keepWhere(world.weaponBoxes, (box) => sitOn(box, 'weaponBox', WEAPON_BOX_SIT_TIME));
  keepWhere(world.artifactBoxes, (box) => sitOn(box, 'artifactBox', SIM_DT));
}
