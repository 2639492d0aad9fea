import { world } from '../../engine/index.ts';
import { DUST_CELL, filamentHeight, seededDustAt } from '../../game/dust/field.ts';

/** Drawn dust drifts along its filaments at about this speed, so that it streams past rocks in still space too. */
const DRIFT = 22;
/** The slope of the filaments' height at which it has half that speed, for each unit. */
const HALF_SLOPE = 0.0004;
/** Cells this many apart, along either axis, take each other's place. */
const SIDE = 128;

/** What the seed lays in a cell. */
interface Bed {
  column: number;
  row: number;
  seeded: number;
  grain: number;
  driftX: number;
  driftY: number;
}

function lay(column: number, row: number): Bed {
  const x = (column + 0.5) * DUST_CELL;
  const y = (row + 0.5) * DUST_CELL;
  const grain = filamentHeight(x, y);
  const alongX = filamentHeight(x, y + 1) - grain;
  const alongY = grain - filamentHeight(x + 1, y);
  const drift = DRIFT / (Math.sqrt(alongX * alongX + alongY * alongY) + HALF_SLOPE);
  const seeded = seededDustAt(x, y);
  return { column, row, seeded, grain, driftX: alongX * drift, driftY: alongY * drift };
}

/** Keeps what never changes in the cells round the camera, since a fire has them all read in every frame. */
export class DustBed {
  readonly #beds = Array.from<Bed | undefined>({ length: SIDE * SIDE });
  #seed = 0;
  #biomeId = '';

  /** Forgets the cells of any other sector. */
  followSector(): void {
    if (this.#seed === world.seed && this.#biomeId === world.biomeId) return;
    this.#seed = world.seed;
    this.#biomeId = world.biomeId;
    this.#beds.fill(undefined);
  }

  at(column: number, row: number): Readonly<Bed> {
    const place = (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    const bed = this.#beds[place];
    return bed?.column === column && bed.row === row ? bed : (this.#beds[place] = lay(column, row));
  }
}
