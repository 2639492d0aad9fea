import { formatCount } from '../../engine/core/format.ts';
import type { RendererStats } from '../../gpu/index.ts';
import type { Ramp } from './ramp.ts';

/** What is ramped, in order. */
export const LOADS = ['particles', 'enemies'] as const;

/** Something that is ramped. */
export type Load = (typeof LOADS)[number];

/** A finished benchmark. */
export interface Outcome {
  hz: number;
  drawn: Pick<RendererStats, 'backend' | 'tier' | 'adapter' | 'width' | 'height'>;
  ramps: Record<Load, Ramp>;
}

/** What a finished ramp found, claiming no more than was tried. */
export function describeHeld({ held, range }: Ramp): string {
  if (held === 0) return `Not even ${formatCount(range.least)}`;
  return held < range.most ? formatCount(held) : `${formatCount(held)} or more`;
}

/** What the figures of an outcome mean, for the player. */
export function describeOutcome({ hz, ramps }: Outcome): string {
  return LOADS.some((load) => ramps[load].held > 0)
    ? `The most that this device holds at ${hz} frames a second.`
    : `This device held nothing that was tried at ${hz} frames a second. In play, the game can lighten its picture.`;
}

/** The outcome as plain text, with every trial. */
export function writeReport({ hz, drawn, ramps }: Outcome, browser: string): string {
  const sections = LOADS.map((load) => [
    '',
    `Most ${load} held at ${hz} Hz: ${describeHeld(ramps[load]).toLowerCase()}`,
    ...ramps[load].trials.map(({ count, fps }) => `  ${formatCount(count)}: ${fps.toFixed(1)} fps`),
  ]);
  return [
    'Starwake benchmark',
    `${drawn.backend}, ${drawn.tier} tier, ${drawn.width}×${drawn.height}`,
    drawn.adapter || 'An unnamed GPU',
    browser,
    ...sections.flat(),
  ].join('\n');
}
