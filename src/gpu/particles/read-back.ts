import { PARTICLE } from '../frame/layout.ts';

/** A particle as the GPU holds it. Its position is relative to the camera. */
export interface ParticleSample {
  x: number;
  y: number;
  vx: number;
  vy: number;
  age: number;
  life: number;
  /** 0xRRGGBB. */
  color: number;
  /** The row of its kind in the frame's table. */
  kind: number;
}

/** The particles that are alive among some runs of slots in a copy of the GPU's buffer. */
export function decodeParticles(
  bytes: ArrayBuffer,
  runs: readonly (readonly [number, number])[],
): ParticleSample[] {
  const floats = new Float32Array(bytes);
  const integers = new Uint32Array(bytes);
  const samples: ParticleSample[] = [];
  for (const [first, count] of runs) {
    for (let slot = first; slot < first + count; slot++) {
      const at = slot * PARTICLE.words;
      const read = (field: number): number => floats[at + field]!;
      if (!(read(PARTICLE.age) < read(PARTICLE.life))) continue;
      const look = integers[at + PARTICLE.look]!;
      samples.push({
        x: read(PARTICLE.position),
        y: read(PARTICLE.position + 1),
        vx: read(PARTICLE.velocity),
        vy: read(PARTICLE.velocity + 1),
        age: read(PARTICLE.age),
        life: read(PARTICLE.life),
        color: look & 0xffffff,
        kind: look >>> 24,
      });
    }
  }
  return samples;
}
