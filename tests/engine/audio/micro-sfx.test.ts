import { expect, it } from 'vitest';
import { MicroSfx } from '../../../src/engine/audio/micro-sfx.ts';
import { soundQueue } from '../../../src/engine/vfx/sounds.ts';

it('drops what was queued where there is no Web Audio, so that no backlog builds', () => {
  MicroSfx.unlock();
  MicroSfx.play('levelup');
  expect(soundQueue.length).toBe(1);
  MicroSfx.flush();
  expect(soundQueue.length).toBe(0);
});
