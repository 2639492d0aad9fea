import { afterEach, describe, expect, it, vi } from 'vitest';
import { CEILING } from '../../../src/engine/audio/mixer.ts';
import type { SoundScene } from '../../../src/engine/audio/scene.ts';
import type { StingPlayer } from '../../../src/engine/audio/sting-player.ts';
import { STINGS } from '../../../src/engine/audio/stings/index.ts';
import type { JuiceEvent } from '../../../src/engine/vfx/juice-table.ts';
import { alike, cut, fingerprint, measure, pitchOf, trebleOf } from './measure.ts';
import { render } from './render.ts';

const EVENTS = Object.keys(STINGS) as JuiceEvent[];
const KILLS: JuiceEvent[] = ['enemy_kill_tiny', 'enemy_kill', 'enemy_kill_large'];
const BOOSTING = { isFlying: true, throttle: 1, isBoosting: true };
const LOUDEST = { ...BOOSTING, mood: 'starPower', pressure: 1, heat: 1 } as const;

const flood = (events: JuiceEvent[]) => (play: StingPlayer) => {
  for (let i = 0; i < 1000; i++) for (const event of events) play(event, i / 1000);
};
const hear = (scene: Partial<SoundScene>, seconds = 2) => render(seconds, { scene: () => scene });
const hearEngine = async (scene: Partial<SoundScene>, seconds = 0.6) =>
  cut(await render(seconds, { scene: () => scene, volumes: { music: 0 } }), 0.2);

afterEach(() => void vi.restoreAllMocks());

describe('a flood over the loudest music', () => {
  it.each([
    ['kills', KILLS],
    ['every event', EVENTS],
  ])('of %s, a thousand times in a second, does not clip', async (_, events) => {
    const { peak, loudness } = measure(
      await render(2, { stings: flood(events), scene: () => LOUDEST }),
    );
    expect(peak).toBeLessThan(CEILING);
    expect(loudness).toBeGreaterThan(-20);
  });

  it('leaves no more nodes connected than one frame does, whether they ended or were cut', async () => {
    const leftBy = async (frames: number, events: JuiceEvent[]) => {
      const connect = vi.spyOn(GainNode.prototype, 'connect');
      const disconnect = vi.spyOn(GainNode.prototype, 'disconnect');
      const scene = (at: number) => ({
        ...LOUDEST,
        isStalled: true,
        ...(at > 0.5 && { mood: 'boss' as const }),
      });
      await render(4, {
        stings: flood(events),
        scene: (at) => (at < frames / 10 ? scene(at) : null),
      });
      await new Promise((resolve) => setTimeout(resolve));
      const outputs = new Map(
        connect.mock.contexts.map((node, i) => [node, connect.mock.calls[i]![0]]),
      );
      const gone = new Set(disconnect.mock.contexts);
      vi.restoreAllMocks();
      return [...outputs].filter(([from, to]) => !gone.has(from) && !gone.has(to)).length;
    };
    expect(await leftBy(10, EVENTS)).toBe(await leftBy(1, []));
  });
});

describe('the music', () => {
  it('is different in each mood and each biome', async () => {
    const scenes = [
      ...(['title', 'boss', 'starPower', 'win', 'death'] as const).map((mood) => ({ mood })),
      ...[0, 1, 2, 3].map((biome) => ({ mood: 'flight' as const, biome })),
    ];
    const times = Array.from({ length: 25 }, (_, i) => (i + 1) / 10);
    const prints: [string, number[]][] = [];
    for (const scene of scenes) {
      const samples = await hear({ ...scene, pressure: 0.6 }, 2.5);
      expect(measure(samples).loudness).toBeGreaterThan(-36);
      prints.push([JSON.stringify(scene), fingerprint(samples, times)]);
    }
    expect(alike(prints, 0.9)).toEqual([]);
  });

  it('swells with the pressure, and is quieter and duller under a menu', async () => {
    const calm = await hear({ mood: 'flight' });
    const full = await hear({ mood: 'flight', pressure: 1 });
    const muffled = await hear({ mood: 'flight', pressure: 1, isMuffled: true });
    expect(measure(full).level).toBeGreaterThan(measure(calm).level + 3);
    expect(measure(muffled).level).toBeLessThan(measure(full).level - 3);
    expect(trebleOf(muffled)).toBeLessThan(trebleOf(full) - 15);
  });
});

describe('the engine', () => {
  it('rises in pitch with the throttle, the boost and then the heat', async () => {
    const scenes = [
      { isFlying: true },
      { isFlying: true, throttle: 1 },
      ...[0, 0.5, 1].map((heat) => ({ ...BOOSTING, heat })),
    ];
    let last = 0;
    for (const scene of scenes) {
      const pitch = pitchOf(await hearEngine(scene));
      expect(pitch).toBeGreaterThan(last * 1.1);
      last = pitch;
    }
  });

  it('coughs in a stall: loud bursts with near silence between them', async () => {
    const samples = await hearEngine({ isFlying: true, isStalled: true, heat: 1 }, 2);
    const levels = Array.from(
      { length: 36 },
      (_, i) => measure(cut(samples, i / 20, (i + 1) / 20)).level,
    );
    expect(levels.filter((level) => level > -36).length).toBeGreaterThan(3);
    expect(levels.filter((level) => level < -55).length).toBeGreaterThan(3);
  });

  it('is silent out of flight, and dies away when the frames stop', async () => {
    expect(measure(await hearEngine({ ...BOOSTING, isFlying: false })).peak).toBe(0);
    const abandoned = await render(3, {
      scene: (at) => (at ? null : BOOSTING),
      volumes: { music: 0 },
    });
    expect(measure(abandoned).seconds).toBeGreaterThan(1);
    expect(measure(abandoned).seconds).toBeLessThan(2.5);
  });

  it('plays on through numbers that are not finite', async () => {
    const broken = {
      ...LOUDEST,
      mood: 'flight',
      heat: NaN,
      throttle: Infinity,
      pressure: NaN,
      biome: NaN,
    } as const;
    expect(measure(await hear(broken, 0.5)).level).toBeGreaterThan(-40);
  });
});

describe('a volume', () => {
  const everything = { stings: flood(['levelup']), scene: () => LOUDEST };

  it.each([{ master: 0 }, { music: 0, effects: 0 }])('of %o is silent', async (volumes) => {
    expect(measure(await render(0.5, { ...everything, volumes })).peak).toBe(0);
  });

  it('of 0 for the effects leaves the music, and half way is 12 dB down', async () => {
    const level = async (music: number) =>
      measure(await render(0.5, { ...everything, volumes: { music, effects: 0 } })).level;
    expect((await level(1)) - (await level(0.5))).toBeCloseTo(12, 0);
  });
});
