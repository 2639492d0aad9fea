import { expect, it } from 'vitest';
import { describePicture } from '../../src/app/frame/picture-words.ts';
import { type BackendFlags, chooseBackend } from '../../src/gpu/index.ts';

const WHOLE = { motes: 1, scale: 1, post: true };
const FLAGS: BackendFlags[] = [
  {},
  { renderer: 'webgpu', quality: 'high' },
  { renderer: 'webgl2' },
  { lowPerf: true, lowPerfReason: 'there is no hardware GPU' },
  { lowPerf: true, lowPerfReason: 'the GPU is entry-level' },
  { webgpuFailure: 'the device was lost 2 times' },
  { webgl2Failure: 'not today' },
];

it('every choice of back end and tier is explained in two sentences without jargon', () => {
  for (const webgpu of [
    'hardware',
    'software',
    'absent',
    'insecure',
    'no-adapter',
    'no-answer',
  ] as const)
    for (const gpuClass of ['discrete', 'integrated', 'unknown'] as const)
      for (const flags of FLAGS) {
        const choice = chooseBackend({ webgpu, gpuClass, mobile: false }, flags);
        const { what, why } = describePicture(choice, WHOLE);
        expect(what.toLowerCase()).toBe(
          `drawing with ${choice.backend}, at ${choice.tier} quality`,
        );
        expect(why).toMatch(new RegExp(`^[A-Z][^.]+\\. Quality is ${choice.tier} [^.]+\\.$`));
        expect(why).not.toMatch(/adapter|tier|\bGPU|software|asked|undefined/);
      }
});

it('a failure keeps its cause, and a trimmed picture is owned up to', () => {
  const probe = { webgpu: 'hardware', gpuClass: 'integrated', mobile: false } as const;
  const choice = chooseBackend(probe, { webgpuFailure: 'the driver gave up' });
  expect(describePicture(choice, { ...WHOLE, motes: 0.6 }).why).toBe(
    'WebGPU could not start (the driver gave up). Quality is medium for built-in graphics. The picture has been trimmed to keep up.',
  );
});
