import type { Backend } from '../backend.ts';
import { BODY, PARTICLE_WORDS } from '../frame/layout.ts';
import type { ParticlePool } from './pool.ts';

/** A particle as the GPU holds it. Its position is relative to the camera. */
export interface ParticleSample {
  x: number;
  y: number;
  /** Before `speedOverLife` and `curl`. */
  vx: number;
  vy: number;
  age: number;
  life: number;
  /** 0xRRGGBB, before its colour curve. */
  color: number;
  /** The row of its kind in the frame's table, or the place of its emitter in its effect. */
  kind: number;
  /** The name of its effect, if it is one's. */
  effect?: string;
}

/** Slots in a row that one emitter owns. */
interface Run extends Pick<ParticleSample, 'kind' | 'effect'> {
  first: number;
  count: number;
}

function decode(bytes: ArrayBuffer, stride: number, runs: readonly Run[]): ParticleSample[] {
  const floats = new Float32Array(bytes);
  const integers = new Uint32Array(bytes);
  const samples: ParticleSample[] = [];
  for (const { first, count, ...owner } of runs) {
    for (let at = first * stride; at < (first + count) * stride; at += stride) {
      const read = (field: number): number => floats[at + field]!;
      // Written so that a NaN would be seen, not taken for dead.
      if (Math.max(0, read(BODY.age)) >= read(BODY.life)) continue;
      samples.push({
        x: read(BODY.position),
        y: read(BODY.position + 1),
        vx: read(BODY.velocity),
        vy: read(BODY.velocity + 1),
        age: read(BODY.age),
        life: read(BODY.life),
        color: integers[at + BODY.look]! & 0xffffff,
        ...owner,
      });
    }
  }
  return samples;
}

/** The particles that are alive, emitter by emitter and oldest first, and then the motes. */
export async function readParticles(
  gpu: Backend,
  { lanes, plan, motes }: ParticlePool,
  moteKind: number,
): Promise<ParticleSample[]> {
  const runs = lanes.all.map(({ first, count, emitter: { index, effect } }) => ({
    first,
    count,
    kind: index,
    ...(effect !== undefined && { effect }),
  }));
  const read = async (
    name: 'particles' | 'motes',
    count: number,
    stride: number,
    within: Run[],
  ): Promise<ParticleSample[]> =>
    count > 0 ? decode(await gpu.readBuffer(name, 4 * stride * count), stride, within) : [];
  const [emitted, dust] = await Promise.all([
    read('particles', plan.slots, PARTICLE_WORDS, runs),
    read('motes', motes, BODY.words, [{ first: 0, count: motes, kind: moteKind }]),
  ]);
  return emitted.concat(dust);
}
