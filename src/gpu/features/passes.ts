import { RecordList } from '../frame/record-list.ts';
import type { Pass } from '../picture/passes.ts';

/** The renderer's passes that every picture has, whatever its style. */
type Landmark = 'emit' | 'backdrop' | 'quads';

/** Puts a feature's passes in front of one of the renderer's. */
export function insertBefore(passes: Pass[], landmark: Landmark, ...added: Pass[]): void {
  const at = passes.findIndex(({ name }) => name === landmark);
  passes.splice(at, 0, ...added);
}

/** Puts them straight behind it. */
export function insertAfter(passes: Pass[], landmark: Landmark, ...added: Pass[]): void {
  passes.splice(passes.findIndex(({ name }) => name === landmark) + 1, 0, ...added);
}

/** In place of a list, for a draw of so many quads that read no record. */
export function blankQuads(count: number): RecordList {
  return Object.assign(new RecordList(0, 0), { count });
}
