import { describe, expect, it } from 'vitest';
import { Governor, type Trim } from '../../src/app/governor.ts';

/** A device whose GPU takes `motesMs` over all the motes and `pixelsMs` over all the pixels. */
function device({ hz = 60, cpuMs = 2, motesMs = 2, pixelsMs = 4 }) {
  return {
    hz,
    cpuMs,
    gpuMs: ({ motes, scale }: Trim) => motesMs * motes + pixelsMs * scale * scale,
  };
}

function simulation() {
  const governor = new Governor();
  let now = 0;
  let finished = 0;
  return (seconds: number, { hz, cpuMs, gpuMs }: ReturnType<typeof device>) => {
    let changes = 0;
    let frameMs = 0;
    for (const end = now + seconds * 1000; now < end;) {
      const before = governor.trim;
      const refresh = 1000 / hz;
      frameMs = Math.ceil(Math.max(cpuMs, gpuMs(before)) / refresh) * refresh;
      governor.observe((now += frameMs), cpuMs, ++finished);
      if (governor.trim !== before) changes++;
    }
    const { motes, scale } = governor.trim;
    return { motes, scale, changes, fps: Math.round(1000 / frameMs) };
  };
}

describe('the governor', () => {
  it('leaves a device that keeps up alone', () => {
    expect(simulation()(120, device({}))).toEqual({ motes: 1, scale: 1, changes: 0, fps: 60 });
  });

  it('cuts particles before resolution', () => {
    expect(simulation()(6, device({ motesMs: 30 }))).toMatchObject({
      motes: 0.35,
      scale: 1,
      fps: 60,
    });
  });

  it('goes down to half resolution on a device that is slow at filling pixels', () => {
    expect(simulation()(30, device({ pixelsMs: 110 }))).toMatchObject({ scale: 0.5, fps: 30 });
  });

  it('cuts nothing when the CPU is the limit', () => {
    expect(simulation()(60, device({ cpuMs: 40 }))).toMatchObject({ motes: 1, changes: 0 });
  });

  it('takes back its cuts on a 30 Hz display, and does not try again', () => {
    const run = simulation();
    expect(run(15, device({ hz: 30 }))).toMatchObject({ motes: 1, scale: 1 });
    expect(run(600, device({ hz: 30 })).changes).toBe(0);
  });

  it('tries to undo a cut that is needed ever more rarely', () => {
    const run = simulation();
    const slow = device({ motesMs: 18 });
    const early = run(300, slow).changes;
    const late = run(300, slow);
    expect(late.changes).toBeLessThanOrEqual(2);
    expect(late.changes).toBeLessThan(early);
    expect(late.fps).toBe(60);
  });

  it('restores everything when the load falls', () => {
    const run = simulation();
    run(30, device({ pixelsMs: 110 }));
    expect(run(60, device({}))).toMatchObject({ motes: 1, scale: 1 });
  });
});
