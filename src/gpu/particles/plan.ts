import { type Layer, LAYERS } from '../effects/format.ts';
import { BIRTH, RUN, SLOTS_PER_ROW } from '../frame/layout.ts';
import { type Births, writeLaunch } from './births.ts';
import type { Lane } from './lane.ts';
import { Table } from './table.ts';

/** Billboards in a row that one draw can take. Additive and alpha particles share a blend state. */
export interface Batch {
  layer: Layer;
  blend: 'over' | 'multiply' | 'screen';
  page: number;
  first: number;
  count: number;
}

/** Where every particle lies in one picture, and the `plan` texture that tells the shaders. */
export class Plan extends Table {
  /** The slots in use, of which the first `dots` are dots. */
  slots = 0;
  dots = 0;
  /** The first of the dots, which WebGPU draws as quads. */
  readonly wide = { first: 0, count: 0 };
  /** The newborn are made in rows past the last picture's slots, from which the step gathers them. */
  bornFirst = 0;
  born = 0;
  runs = 0;
  births = 0;
  /** How many times the children must be looked at, once for each generation. */
  generations = 0;
  /** Whether any particle follows the dust's current. */
  hasFlow = false;
  /** Entries past `batchCount` are stale. */
  readonly batches: Batch[] = [];
  batchCount = 0;

  /** Lays out sorted lanes. `owners` has the lane of each of the births, where it was granted. */
  write(
    lanes: readonly Lane[],
    births: Births,
    owners: readonly (Lane | undefined)[],
    carriers: readonly number[],
  ): void {
    this.bornFirst = SLOTS_PER_ROW * Math.ceil(this.slots / SLOTS_PER_ROW);
    this.slots = this.dots = this.born = this.runs = this.births = 0;
    this.generations = this.batchCount = this.wide.count = 0;
    this.hasFlow = false;
    for (let i = 0; i < lanes.length; i++) this.#place(lanes[i]!);

    this.empty();
    for (let i = 0; i < lanes.length; i++) if (lanes[i]!.count > 0) this.#writeRun(lanes[i]!);
    this.extend(this.births * BIRTH.words);
    for (let i = 0; i < births.count; i++) {
      const from = i * BIRTH.words;
      if (owners[i])
        this.#writeBirth(owners[i]!, births.words[from + BIRTH.count]!, births.words, from);
    }
    const at = this.extend(carriers.length);
    this.words.set(carriers, at);
  }

  #place(lane: Lane): void {
    lane.first = this.slots;
    lane.nextBorn = this.born;
    lane.nextBirth = this.births;
    if (lane.count === 0) return;
    this.slots += lane.count;
    this.born += lane.born;
    this.births += lane.births;
    this.runs++;
    this.generations = Math.max(this.generations, lane.emitter.generation);
    this.hasFlow ||= lane.emitter.spec.flow !== 0;
    if (lane.depth < -1) this.wide.count = this.slots;
    if (lane.depth < 0) this.dots = this.slots;
    else if (lane.block!.page >= 0) this.#batch(lane);
  }

  #batch({ emitter, block, depth, first: slot, count }: Lane): void {
    const layer = LAYERS[depth]!;
    const blend = emitter.blend === 'add' || emitter.blend === 'alpha' ? 'over' : emitter.blend;
    const { page } = block!;
    const last = this.batchCount > 0 ? this.batches[this.batchCount - 1] : undefined;
    const isSame = last?.layer === layer && last.blend === blend && last.page === page;
    const first = slot - this.dots;
    if (isSame && last.first + last.count === first) last.count += count;
    else this.batches[this.batchCount++] = { layer, blend, page, first, count };
  }

  #writeRun(lane: Lane): void {
    const at = this.extend(RUN.words);
    const { words } = this;
    words[at + RUN.first] = lane.first;
    words[at + RUN.kept] = lane.kept;
    words[at + RUN.keptFrom] = lane.keptFrom;
    words[at + RUN.bornFrom] = this.bornFirst + lane.nextBorn;
    words[at + RUN.emitter] = lane.address;
    words[at + RUN.count] = lane.count;
    words[at + RUN.isReversed] = Number(lane.emitter.spec.newest === 'behind');
    const { parent, freed, slotsPerParent } = lane;
    if (!parent) return;
    words[at + RUN.parentFirst] = parent.first + Math.floor(freed / slotsPerParent) - parent.freed;
    words[at + RUN.sibling] = freed % slotsPerParent;
    words[at + RUN.parentRun] = parent.first;
    words[at + RUN.parentRun + 1] = parent.first + parent.count;
  }

  /** Copies a record to its lane's place, and makes one from it for each of the lane's children. */
  #writeBirth(lane: Lane, count: number, source: Float32Array, from: number): void {
    const { words } = this;
    const at = this.runs * RUN.words + lane.nextBirth++ * BIRTH.words;
    for (let i = 0; i < BIRTH.words; i++) words[at + i] = source[from + i]!;
    words[at + BIRTH.first] = lane.nextBorn;
    words[at + BIRTH.count] = count;
    words[at + BIRTH.emitter] = lane.address;
    words[at + BIRTH.burstSize] = Math.min(count, words[at + BIRTH.burstSize]!);
    lane.nextBorn += count;
    if (lane.parent) {
      // A child's place and velocity are offsets from its parent's.
      words.fill(0, at + BIRTH.position, at + BIRTH.ages + 2);
      writeLaunch(words, at, lane.emitter);
      words[at + BIRTH.burstSize] =
        lane.emitter.spec.parent!.on === 'path' ? 0 : lane.slotsPerParent;
    }
    for (let i = 0; i < lane.children.length; i++)
      this.#writeBirth(lane.children[i]!, count * lane.children[i]!.slotsPerParent, source, from);
  }
}
