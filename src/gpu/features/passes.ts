import type { Pass } from '../picture/passes.ts';

/** The renderer's passes that every picture has, whatever its style. */
type Landmark = 'emit' | 'backdrop' | 'quads' | 'sprites' | 'veils' | 'markings';

/** Puts a feature's passes in front of one of the renderer's. */
export function insertBefore(passes: Pass[], landmark: Landmark, ...added: Pass[]): void {
  const at = passes.findIndex(({ name }) => name === landmark);
  passes.splice(at, 0, ...added);
}
