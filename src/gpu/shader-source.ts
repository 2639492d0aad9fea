import { DECLARATIONS } from './generated/shaders.ts';

/** A packed shader's text, from the gaps between the numbers of its declarations. */
export function sourceOf(gaps: readonly number[]): string {
  let at = 0;
  return gaps.map((gap) => DECLARATIONS[(at += gap)]).join('');
}
