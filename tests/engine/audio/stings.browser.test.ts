import { describe, expect, it, vi } from 'vitest';
import { CEILING } from '../../../src/engine/audio/mixer.ts';
import { lengthOf } from '../../../src/engine/audio/sting.ts';
import { STINGS } from '../../../src/engine/audio/stings.ts';
import type { JuiceEvent } from '../../../src/engine/vfx/juice-table.ts';
import { measure, render } from './measure.ts';

const EVENTS = Object.keys(STINGS) as JuiceEvent[];

const hear = async (event: JuiceEvent) => measure(await render(3, (play) => play(event, 0)));

describe('a sting alone', () => {
  it.each(EVENTS)('%s is audible, has headroom and ends', async (event) => {
    const { peak, loudness, seconds } = await hear(event);
    const length = lengthOf(STINGS[event]);
    expect(loudness).toBeGreaterThan(-36);
    expect(peak).toBeLessThan(0.7);
    expect(seconds).toBeGreaterThan(length / 2);
    expect(seconds).toBeLessThan(length + (STINGS[event].isTune ? 0.7 : 0.05));
  });

  it.each(['player_shot', 'enemy_kill_tiny'] as const)('%s is short and soft', async (event) => {
    const { loudness, seconds } = await hear(event);
    expect(seconds).toBeLessThan(0.12);
    expect(loudness).toBeLessThan((await hear('player_hull_hit')).loudness - 10);
  });

  it('differs a little each time', async () => {
    const samples = await render(2, (play) => [0, 1].forEach((at) => play('shield_hit', at)));
    const first = measure(samples.subarray(0, samples.length / 2));
    const second = measure(samples.subarray(samples.length / 2));
    expect(Math.abs(first.loudness - second.loudness)).toBeGreaterThan(0.01);
    expect(Math.abs(first.loudness - second.loudness)).toBeLessThan(3);
  });
});

describe('a flood', () => {
  const flood = (events: JuiceEvent[]) =>
    render(4, (play) => {
      for (let i = 0; i < 1000; i++) for (const event of events) play(event, i / 1000);
    });

  it.each<[string, JuiceEvent[]]>([
    ['kills', ['enemy_kill_tiny', 'enemy_kill', 'enemy_kill_large']],
    ['every event', EVENTS],
  ])('of %s, a thousand times in a second, does not clip', async (_, events) => {
    const { peak, loudness, seconds } = measure(await flood(events));
    expect(peak).toBeLessThan(CEILING);
    expect(loudness).toBeGreaterThan(-20);
    expect(seconds).toBeLessThan(3.5);
  });

  it('leaves no voice connected, whether it ended or was cut', async () => {
    const connect = vi.spyOn(GainNode.prototype, 'connect');
    const disconnect = vi.spyOn(GainNode.prototype, 'disconnect');
    await flood(EVENTS);
    const intoMixer = connect.mock.calls.filter(([to]) => to instanceof DynamicsCompressorNode);
    // The echo is the one input that stays.
    await vi.waitFor(() => expect(disconnect).toHaveBeenCalledTimes(intoMixer.length - 1));
    vi.restoreAllMocks();
  });
});
