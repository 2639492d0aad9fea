import type { Ring } from '../effects/emitter.ts';
import type { Frame } from '../frame/frame.ts';
import { BIRTH, MAX_TAP_RADIUS } from '../frame/layout.ts';
import type { ParticleBudget } from '../frame/tiers.ts';
import { Births, MAX_BIRTHS } from './births.ts';
import type { Lane } from './lane.ts';
import { Lanes } from './lanes.ts';
import { Plan } from './plan.ts';

const RINGS: readonly Ring[] = ['cues', 'effects', 'plays'];

/** The CPU's whole knowledge of the particles: which slots are in use, and by what emitter. */
export class ParticlePool {
  readonly budget: Readonly<Required<ParticleBudget>>;
  readonly lanes = new Lanes();
  readonly births = new Births();
  readonly plan = new Plan();
  /** Every one is alive, since a mote that dies is reborn in the same step. */
  motes = 0;
  /** In pixels of the light; 0 with no motes. */
  moteRadius = 0;
  /** The seconds that it has been advanced by: in all, and last. */
  now = 0;
  dt = 0;
  /** Particles that were refused, or recycled before their time, because a budget was spent. */
  readonly dropped: Record<Ring, number> = { cues: 0, effects: 0, plays: 0 };
  readonly #owners: (Lane | undefined)[] = [];
  /** What each budget has left for this picture's newborn. */
  readonly #room: Record<Ring, number> = { cues: 0, effects: 0, plays: 0 };

  constructor(budget: Required<ParticleBudget>) {
    this.budget = budget;
  }

  /** The motes that are too wide for a line of taps: all, or none. */
  get wideMotes(): number {
    return this.moteRadius > MAX_TAP_RADIUS ? this.motes : 0;
  }

  /** Ages the pool by `dt`, and finds slots for what the frame's bursts and plays make. */
  advance(frame: Frame, dt: number, lightScale: number): void {
    const { births, lanes } = this;
    this.now += this.dt = dt;
    births.empty();
    births.addBursts(frame.lists.cues, frame);
    births.addBursts(frame.lists.effects, frame);
    frame.player.advance(births);
    const isHidden = frame.hiddenParts.has('particles');
    if (isHidden) births.empty();
    if (isHidden || frame.isCleared) lanes.clear();
    const wanted = isHidden || frame.hiddenKinds.has(frame.motes.kind) ? 0 : frame.motes.count;
    this.motes = wanted >= 1 ? Math.min(Math.floor(wanted), this.budget.motes) : 0;
    this.moteRadius = this.motes && lightScale * frame.kinds[frame.rowOf(frame.motes.kind)]!.radius;

    lanes.refresh(frame.blocks, frame.images.version, this.now);
    let kept = 0;
    for (let i = 0; i < lanes.all.length; i++) {
      const lane = lanes.all[i]!;
      if (lane.count > 0) lane.usedAt = this.now;
      lane.begin(this);
      kept += lane.kept;
    }
    this.#grant(frame);
    for (let i = 0; i < RINGS.length; i++)
      if (kept > this.#room[RINGS[i]!]) this.#makeRoom(RINGS[i]!);
    lanes.sort(lightScale);
    this.plan.write(lanes.all, births, this.#owners, frame.player.carriers);
  }

  /** Gives each birth as many of its particles as a budget can hold, with all their children. */
  #grant(frame: Frame): void {
    const { words, emitters, count: records } = this.births;
    const room = this.#room;
    for (let i = 0; i < RINGS.length; i++) room[RINGS[i]!] = this.budget[RINGS[i]!];
    for (let i = 0, written = 0; i < records; i++) {
      const at = i * BIRTH.words;
      const emitter = emitters[i]!;
      const asked = words[at + BIRTH.count]!;
      const lane = written < MAX_BIRTHS ? this.lanes.of(emitter, frame.blocks) : undefined;
      const count = lane ? Math.min(asked, Math.floor(room[emitter.ring] / lane.familySize)) : 0;
      if (count < asked) this.dropped[emitter.ring] += asked - count;
      this.#owners[i] = count > 0 ? lane : undefined;
      if (!lane || count === 0) continue;
      words[at + BIRTH.count] = count;
      room[emitter.ring] -= count * lane.familySize;
      written += 1 + lane.children.length;
      lane.hold(count, words, at, this);
    }
  }

  /** Recycles a budget's oldest particles until its newborn fit. */
  #makeRoom(ring: Ring): void {
    const { all } = this.lanes;
    let over = -this.#room[ring];
    for (let i = 0; i < all.length; i++) if (all[i]!.emitter.ring === ring) over += all[i]!.kept;
    if (over > 0) this.dropped[ring] += over;
    while (over > 0) {
      let oldest: Lane | undefined;
      for (let i = 0; i < all.length; i++) {
        const lane = all[i]!;
        if (lane.emitter.ring === ring && lane.oldest < (oldest?.oldest ?? Infinity)) oldest = lane;
      }
      over -= oldest!.recycle(over);
    }
  }
}
