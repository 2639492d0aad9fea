// The figure of eight that a flying emitter follows: as numbers for the preview, and in source for the snippet.

import type { Scene } from '../work/scene.ts';

/** Along each axis: its amplitude in units at a zoom of 1, and its radians a second. */
const LOOP = { x: { amplitude: 240, rate: 1.5 }, y: { amplitude: 110, rate: 3 } };

/** The emitter's place along an axis, `time` seconds after its start. */
export function flightAt(scene: Scene, axis: 'x' | 'y', time: number): number {
  const { amplitude, rate } = LOOP[axis];
  return scene[axis] + (scene.isFlying ? (amplitude / scene.zoom) * Math.sin(rate * time) : 0);
}

/** The statements that move a snippet's `play` in each frame; none unless it flies. */
export function sourceOfFlight(scene: Scene): string[] {
  if (!scene.isFlying) return [];
  return (['x', 'y'] as const).map((axis) => {
    const { amplitude, rate } = LOOP[axis];
    return `play.${axis} = ${scene[axis]} + ${Math.round(amplitude / scene.zoom)} * Math.sin(${rate} * stage.frame.time)`;
  });
}
