import type { Point } from '../../engine/index.ts';
import type { Plot } from '../world/plot.ts';
import type { HarmDef } from './enemy.ts';
import type { Ordered } from './table.ts';

/** A kind of place worth flying to. */
export interface SiteRules extends Ordered {
  name: string;
  description: string;
  /** 0xRRGGBB. */
  color: number;
  /** With this, it takes a chunk's first site by this chance, and is not drawn by the biome's odds. */
  chance?: number;
  /** What in it can hurt the ship, by the id that it gives as the source. */
  hazards?: Record<string, HarmDef>;
  /** Puts one site's things into its chunk, drawing only on the plot's generator. They may share `group`. */
  build(plot: Plot, at: Point, group: string): void;
  /** One step of all its things in the loaded chunks. */
  step?(): void;
  /** Subscribes its listeners, as a sector starts. */
  listen?(): void;
}
