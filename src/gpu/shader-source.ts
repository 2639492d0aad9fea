import { DECLARATIONS } from './generated/shaders.ts';

/** A packed shader's text. */
export function sourceOf(parts: readonly number[]): string {
  return parts.map((part) => DECLARATIONS[part]).join('');
}
