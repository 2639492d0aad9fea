import { describe, expect, it } from 'vitest';
import { lengthOf, partsOf, type Sting } from '../../../src/engine/audio/sting.ts';
import { STINGS } from '../../../src/engine/audio/stings/index.ts';
import { JUICE_TABLE } from '../../../src/engine/vfx/juice-table.ts';

describe('the table of stings', () => {
  it('gives every Juice event a sound of its own', () => {
    expect(Object.keys(STINGS).sort()).toEqual(Object.keys(JUICE_TABLE).sort());
    const sounds = Object.values(STINGS).map(({ layers }) => JSON.stringify(layers));
    expect(new Set(sounds).size).toBe(sounds.length);
  });

  it.each(Object.entries(STINGS))('holds only what Web Audio can ramp for %s', (_, sting) => {
    expect(sting.gap).toBeGreaterThan(0);
    // `partsOf` leaves out a layer that cannot be played.
    for (const layer of sting.layers)
      expect(partsOf({ ...sting, layers: [layer] })).not.toEqual([]);
    for (const { seconds, attack = 0, hz, toHz = hz } of partsOf(sting)) {
      expect(attack).toBeLessThan(seconds);
      expect(Math.min(hz, toHz)).toBeGreaterThanOrEqual(20);
      expect(Math.max(hz, toHz)).toBeLessThanOrEqual(10_000);
    }
  });

  it('ranks death over damage, and damage over the noise of a fight', () => {
    expect(STINGS.player_death.priority).toBeGreaterThan(STINGS.player_hull_hit.priority);
    expect(STINGS.player_hull_hit.priority).toBeGreaterThan(STINGS.ram_hit_heavy.priority);
    expect(STINGS.ram_hit_heavy.priority).toBeGreaterThan(STINGS.player_shot.priority);
  });
});

describe('an arpeggio', () => {
  const octave: Sting = {
    priority: 0,
    gap: 1,
    layers: [
      { wave: 'sine', hz: 220, semitones: [0, 12], step: 0.5, delay: 1, gain: 1, seconds: 2 },
    ],
  };

  it('is one tone for each note, a step apart', () => {
    expect(partsOf(octave)).toMatchObject([
      { hz: 220, delay: 1 },
      { hz: 440, delay: 1.5 },
    ]);
  });

  it('lasts until its last note has died away', () => {
    expect(lengthOf(octave)).toBe(3.5);
  });
});
