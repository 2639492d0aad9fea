import { describe, expect, it } from 'vitest';
import { Conductor, LOOKAHEAD } from '../../../src/engine/audio/music/conductor.ts';
import { themeOf } from '../../../src/engine/audio/music/themes.ts';
import { makeSoundScene, type MusicScene } from '../../../src/engine/audio/scene.ts';
import type { Note } from '../../../src/engine/audio/synth.ts';

type Played = Note & { instrument: string; askedAt: number };

const sceneOf = (scene: Partial<MusicScene>) => ({ ...makeSoundScene(), ...scene });
const FLIGHT = { mood: 'flight', pressure: 1 } as const;
const BEAT = 60 / themeOf(sceneOf(FLIGHT)).bpm;
const BAR = 4 * BEAT;

/** The notes of so many seconds at 20 frames a second. There is no frame where the scene is null. */
function perform(seconds: number, sceneAt: (now: number) => Partial<MusicScene> | null) {
  const notes: Played[] = [];
  let now = 0;
  const conductor = new Conductor({
    play(instrument, note) {
      notes.push({ ...note, instrument, askedAt: now });
      return { cut() {} };
    },
  });
  for (; now < seconds; now += 0.05) {
    const scene = sceneAt(now);
    if (scene) conductor.update(sceneOf(scene), now);
  }
  return notes;
}

const between = (notes: Played[], from: number, to: number) =>
  notes.filter(({ at }) => at >= from - 1e-6 && at < to - 1e-6);
const offGrid = (at: number, grid: number) => Math.abs(at / grid - Math.round(at / grid));

describe('a theme', () => {
  const scenes = [
    ...(['title', 'boss', 'starPower', 'win', 'death'] as const).map((mood) => ({ mood })),
    ...[0, 1, 2, 3].map((biome) => ({ ...FLIGHT, biome })),
  ];

  it.each(scenes)('for %o is written in whole bars', (scene) => {
    const { strains, groove } = themeOf(sceneOf(scene));
    for (const { chords, melody } of strains) {
      expect(chords).toMatch(new RegExp(`^[A-G.]{${strains[0]!.chords.length}}$`));
      expect(melody).toMatch(new RegExp(`^[A-Ga-g.-]{${8 * chords.length}}$`));
    }
    for (const line of Object.values(groove).flat()) expect(line).toMatch(/^[\d.-]{16}$/);
  });

  it('gains instruments as the pressure rises', () => {
    const bands = [0, 0.1, 0.2, 0.3, 0.5].map((pressure) => {
      const notes = perform(4 * BAR, () => ({ ...FLIGHT, pressure }));
      return new Set(notes.map(({ instrument }) => instrument)).size;
    });
    expect(bands).toEqual([3, 4, 5, 6, 8]);
  });

  it('does not repeat itself for minutes, even under a steady pressure', () => {
    const notes = perform(16 * 22 * BAR, () => FLIGHT);
    const stretches = Array.from({ length: 21 }, (_, i) =>
      between(notes, 8 * i * BAR, 8 * (i + 2) * BAR)
        .map(({ instrument, cents }) => instrument + cents)
        .join(),
    );
    expect(new Set(stretches).size).toBe(21);
  });

  it.each(['win', 'death'] as const)('for a %s is short, and is played anew each time', (mood) => {
    const notes = perform(60, (now) => (now < 30 || now > 31 ? { mood } : FLIGHT));
    expect(between(notes, 0, 8).length).toBeGreaterThan(10);
    expect(between(notes, 8, 30)).toEqual([]);
    expect(between(notes, 33, 41).length).toBeGreaterThan(10);
  });
});

describe('the conductor', () => {
  it.each([3, 3.2, 3.4])('changes theme on the next beat after %f s', (change) => {
    const notes = perform(6, (now) => (now < change ? FLIGHT : { mood: 'starPower' }));
    const { at } = notes.find(({ instrument }) => instrument === 'glass')!;
    expect(offGrid(at, BEAT)).toBeLessThan(1e-6);
    expect(at - change).toBeLessThan(LOOKAHEAD + BEAT + 0.05);
  });

  it('lets the drums go on for a while when the screen is cleared', () => {
    const notes = perform(20 * BAR, (now) => ({ ...FLIGHT, pressure: now < BAR ? 1 : 0 }));
    const kicks = notes.filter(({ instrument }) => instrument === 'kick');
    expect(kicks.at(-1)!.at / BAR).toBeGreaterThan(4);
    expect(kicks.at(-1)!.at / BAR).toBeLessThan(12);
  });

  it('plays every note through stalls shorter than its lookahead', () => {
    const times = (notes: Played[]) => between(notes, 0, 9).map(({ at }) => at);
    const stalling = perform(10, (now) => (now % 1 > 0.8 ? null : FLIGHT));
    expect(times(stalling)).toEqual(times(perform(10, () => FLIGHT)));
  });

  it('drops what a long stall missed, and comes back in time and with a chord', () => {
    const notes = perform(102, (now) => (now > 2 && now < 100 ? null : FLIGHT));
    expect(between(notes, 2.4, 100)).toEqual([]);
    expect(between(notes, 100, 100.3).map(({ instrument }) => instrument)).toContain('pad');
    expect(notes.filter(({ at, askedAt }) => at < askedAt || offGrid(at, BEAT / 4) > 1e-6)).toEqual(
      [],
    );
  });

  it('plays no more notes at the end of an hour than at its start, and holds none long', () => {
    const notes = perform(3600, () => FLIGHT);
    expect(between(notes, 3000, 3600).length / between(notes, 0, 600).length).toBeCloseTo(1, 1);
    expect(notes.filter(({ hold }) => !(hold >= 0 && hold < BAR))).toEqual([]);
  });
});
