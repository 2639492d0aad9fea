import { beforeAll, describe, expect, it } from 'vitest';
import { ARMS, FOES, HULLS } from '../../../src/content/index.ts';
import { lengthOf, type Sting } from '../../../src/engine/audio/sting.ts';
import { STINGS } from '../../../src/engine/audio/stings/index.ts';
import { MENU_STINGS } from '../../../src/engine/audio/stings/menu.ts';
import { CRACK, GLANCE } from '../../../src/game/combat/armour.ts';
import { FIZZLE, IGNITION } from '../../../src/game/dust/sounds.ts';
import { alike, bandLevels, cut, fingerprint, measure } from './measure.ts';
import { render } from './render.ts';

const voices = (kind: string, table: Record<string, { sound: Sting }>) =>
  Object.entries(table).map(([id, { sound }]): [string, Sting] => [`${kind} ${id}`, sound]);

const ALL = [
  ...Object.entries({ ...STINGS, ...MENU_STINGS }),
  ...voices('weapon', ARMS),
  ...voices('foe', FOES),
  ...voices('hull', HULLS),
  ...Object.entries({ IGNITION, FIZZLE, GLANCE, CRACK }),
];

const heard: Record<string, Float32Array> = {};

beforeAll(async () => {
  for (const [name, sting] of ALL) {
    heard[name] = await render(lengthOf(sting) + 0.8, { stings: (play) => play(sting, 0) });
  }
});

describe('a sting alone', () => {
  it.each(ALL)('%s is audible, has headroom and ends', (name, sting) => {
    const { peak, loudness, seconds } = measure(heard[name]!);
    expect(loudness).toBeGreaterThan(-36);
    expect(peak).toBeLessThan(0.7);
    expect(seconds).toBeGreaterThan(lengthOf(sting) / 2);
    expect(seconds).toBeLessThan(lengthOf(sting) + (sting.isTune ? 0.7 : 0.05));
  });

  it('rises above the usual level of full music and the engine, in some band', async () => {
    const scene = { mood: 'flight', pressure: 1, isFlying: true, throttle: 1 } as const;
    const medians = bandLevels(await render(4, { scene: () => scene })).map(
      (levels) => levels.toSorted((a, b) => a - b)[levels.length / 2]!,
    );
    const marginOf = (name: string) =>
      Math.max(...bandLevels(heard[name]!).map((levels, i) => Math.max(...levels) - medians[i]!));
    expect(ALL.map(([name]) => name).filter((name) => marginOf(name) < 3)).toEqual([]);
  });

  it('is unlike every other, whatever their loudness', () => {
    const times = [0.02, 0.04, 0.07, 0.11, 0.17, 0.26, 0.4, 0.6, 1, 2];
    const prints = ALL.map(([name]): [string, number[]] => [
      name,
      fingerprint(heard[name]!, times),
    ]);
    expect(alike(prints, 0.9)).toEqual([]);
  });

  it.each(['player_shot', 'enemy_kill_tiny'])('%s is short and soft', (name) => {
    const { loudness, seconds } = measure(heard[name]!);
    expect(seconds).toBeLessThan(0.12);
    expect(loudness).toBeLessThan(measure(heard.player_hull_hit!).loudness - 10);
  });

  it('differs a little each time', async () => {
    const samples = await render(2, {
      stings: (play) => [0, 1].forEach((at) => play('shield_hit', at)),
    });
    const change = measure(cut(samples, 0, 1)).loudness - measure(cut(samples, 1)).loudness;
    expect(Math.abs(change)).toBeGreaterThan(0.01);
    expect(Math.abs(change)).toBeLessThan(3);
  });

  it('plays what it can when some layers hold numbers that Web Audio refuses', async () => {
    const good = { wave: 'sine', hz: 440, gain: 0.2, seconds: 0.1 } as const;
    const faults = [{ gain: 0 }, { toHz: 0 }, { hz: NaN }, { seconds: Infinity }, { delay: -9 }];
    const layers = [...faults.map((fault) => ({ ...good, ...fault })), good];
    const samples = await render(0.5, {
      stings: (play) => play({ priority: 0, gap: 1, layers }, 0),
    });
    expect(measure(samples).loudness).toBeGreaterThan(-36);
    expect(measure(samples).seconds).toBeLessThan(0.15);
  });
});
