import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { device, simulation } from './simulated-device.ts';

const UNTOUCHED = { motes: 1, scale: 1, post: true, changes: 0 };

describe('the governor', () => {
  it('leaves a device that keeps up alone', () => {
    expect(simulation()(120, device({}))).toMatchObject({ ...UNTOUCHED, fps: 60 });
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
    expect(simulation()(60, device({ cpuMs: 60 }))).toMatchObject(UNTOUCHED);
  });

  it('with no timer, takes back its cuts on a 30 Hz display, and does not try again', () => {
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

  it('with a timer, cuts nothing on a 30 Hz display, but does cut a GPU that makes 30 fps', () => {
    expect(simulation()(60, device({ hz: 30, hasTimer: true }))).toMatchObject(UNTOUCHED);
    expect(simulation()(6, device({ motesMs: 18, hasTimer: true })).fps).toBe(60);
  });

  it('cuts bloom and HDR last, and brings them back when the load falls', () => {
    const run = simulation();
    const cut = run(30, device({ pixelsMs: 60, postMs: 40 }));
    expect(cut).toMatchObject({ motes: 0.35, scale: 0.5, post: false, fps: 60 });
    expect(run(600, device({}))).toMatchObject({ motes: 1, scale: 1, post: true });
  });

  it('has no bloom to cut on a tier without it', () => {
    expect(simulation({ tier: 'low' })(60, device({ pixelsMs: 400 }))).toMatchObject({
      scale: 0.5,
      post: true,
    });
  });

  it('makes several cuts at once on a device that is far too slow', () => {
    expect(simulation()(2, device({ pixelsMs: 110 }))).toMatchObject({ scale: 0.5, changes: 1 });
  });

  it('undoes cuts that did not help a slow GPU', () => {
    expect(simulation()(60, device({ restMs: 90 }))).toMatchObject({
      motes: 1,
      scale: 1,
      post: true,
    });
  });

  it.each([20, 30, 60])('does not take a cap of %i fps for slowness', (cap) => {
    expect(simulation({ cap })(120, device({}))).toMatchObject({ ...UNTOUCHED, fps: cap });
  });

  it('under a cap, cuts only as far as the cap needs, and restores when the load falls', () => {
    const run = simulation({ cap: 30 });
    expect(run(6, device({ motesMs: 40 }))).toMatchObject({ motes: 0.6, scale: 1, fps: 30 });
    expect(run(30, device({}))).toMatchObject({ motes: 1, fps: 30 });
  });

  it('settles on any device: after ten minutes it changes at most twice in the next five', () => {
    const ms = (max: number) => fc.integer({ min: 0, max });
    const devices = fc.record({
      hz: fc.constantFrom(30, 60, 120, 144),
      cpuMs: ms(30),
      motesMs: ms(60),
      pixelsMs: ms(120),
      postMs: ms(30),
      restMs: fc.integer({ min: 1, max: 30 }),
      hasTimer: fc.boolean(),
    });
    fc.assert(
      fc.property(devices, (costs) => {
        const run = simulation();
        run(600, device(costs));
        expect(run(300, device(costs)).changes).toBeLessThanOrEqual(2);
      }),
      { seed: 7, numRuns: 150 },
    );
  });
});
