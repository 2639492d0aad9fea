import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { MicroSfx, setVolumes } from '../../../src/engine/audio/micro-sfx.ts';
import { makeSoundScene } from '../../../src/engine/audio/scene.ts';
import { Soundscape } from '../../../src/engine/audio/soundscape.ts';

// Each test opens a live context of its own, by a real key press.

let context: AudioContext;
let skippedMs = 0;
const started = vi.spyOn(OscillatorNode.prototype, 'start');
const faders = vi.spyOn(Soundscape.prototype, 'setVolumes');
const unlock = () => MicroSfx.unlock();
const reaches = (state: string) =>
  expect.poll(() => context.state, { timeout: 30_000 }).toBe(state);

/** How many oscillators a frame starts, with or without a sting queued. */
function frame(event?: 'levelup' | 'revive' | 'invuln') {
  started.mockClear();
  if (event) MicroSfx.play(event);
  MicroSfx.flush();
  return started.mock.calls.length;
}

function setHidden(isHidden: boolean) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(isHidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

async function openAudio() {
  await userEvent.keyboard('a');
  await reaches('running');
}

beforeAll(() => {
  const realNow = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => realNow() + skippedMs);
  window.addEventListener('keydown', unlock);
  vi.stubGlobal(
    'AudioContext',
    new Proxy(AudioContext, { construct: (Real) => (context = new Real()) }),
  );
});

afterEach(async () => {
  setVolumes({ master: 1, music: 1, effects: 1 });
  await context.close();
});

afterAll(() => window.removeEventListener('keydown', unlock));

it('drops what is played before a gesture opens the audio, and keeps the volumes set then', async () => {
  setVolumes({ master: 0.5, music: 7 });
  setVolumes({ master: NaN, effects: 0.25 });
  MicroSfx.flush(makeSoundScene());
  expect(frame('levelup')).toBe(0);

  await openAudio();
  expect(frame()).toBe(0);
  expect(faders.mock.lastCall?.[0]).toEqual({ master: 0.5, music: 1, effects: 0.25 });
  expect(frame('levelup')).toBeGreaterThan(0);
});

it('is silent while interrupted, and comes back at the next gesture with no backlog', async () => {
  await openAudio();
  await context.suspend();
  const state = vi.spyOn(context, 'state', 'get').mockReturnValue('interrupted');
  expect(frame('revive')).toBe(0);

  await userEvent.keyboard('a');
  state.mockRestore();
  await reaches('running');
  expect(frame()).toBe(0);
  expect(frame('revive')).toBeGreaterThan(0);
});

it('stops in a hidden tab, and goes on when that is shown', async () => {
  await openAudio();
  setHidden(true);
  await reaches('suspended');
  expect(frame('invuln')).toBe(0);

  setHidden(false);
  await reaches('running');
  expect(frame()).toBe(0);
});

/** Plays frames for a time on the page's clock, without waiting for it. */
function playFor(seconds: number, fps = 60) {
  for (let i = 0; i < seconds * fps; i++) {
    skippedMs += 1000 / fps;
    frame();
  }
}

/** Stops the context's clock, as a call does on iOS. */
async function freeze() {
  await expect.poll(() => context.currentTime, { timeout: 30_000 }).toBeGreaterThan(0);
  return vi.spyOn(context, 'currentTime', 'get').mockReturnValue(context.currentTime);
}

it('keeps its context through a hiccup, a blocked page and a long suspension', async () => {
  await openAudio();
  const kept = context;
  const clock = await freeze();
  playFor(0.2);
  playFor(10, 0.1);
  unlock();
  await context.suspend();
  playFor(10);
  unlock();
  clock.mockRestore();
  await reaches('running');
  expect(context).toBe(kept);
});

it.each(['running', 'interrupted'] as const)(
  'reopens at the next press when the clock of a context that is %s has stopped',
  async (state) => {
    setVolumes({ master: 0.5, effects: 0.25 });
    await openAudio();
    const stalled = context;
    await freeze();
    const reported = vi.spyOn(stalled, 'state', 'get').mockReturnValue(state);
    playFor(1);
    expect(frame('levelup')).toBe(0);

    await userEvent.keyboard('a');
    reported.mockRestore();
    expect(context).not.toBe(stalled);
    await expect.poll(() => stalled.state, { timeout: 30_000 }).toBe('closed');
    await reaches('running');
    expect(frame()).toBe(0);
    expect(frame('levelup')).toBeGreaterThan(0);
    expect(faders.mock.lastCall?.[0]).toEqual({ master: 0.5, music: 1, effects: 0.25 });
  },
);
