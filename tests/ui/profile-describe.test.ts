import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { savedRuns } from '../../src/game/career/runs.ts';
import {
  describeProfile,
  describeSave,
  detailSave,
  labelSave,
} from '../../src/ui/profile/describe.ts';
import { freshProfile, parseProfile } from '../../src/ui/profile/format.ts';

it('a new profile has one hull, and salvage is rounded down', () => {
  expect(describeProfile({ ...freshProfile(), salvage: 1499.9 })).toBe(
    '0 runs · 1 hull · 1,499 salvage',
  );
});

it('only hulls that can be flown are counted, each once', () => {
  const unlocked = ['dart', 'dart', 'kestrel', 'zeppelin'];
  expect(describeProfile({ ...freshProfile(), unlocked })).toContain(' 2 hulls ');
});

it('a saved run is named by its mode, level and date', () => {
  const [run] = savedRuns(
    parseProfile(readFileSync('tests/ui/fixtures/profile-1-late-runs.json', 'utf8')).profile!,
  );
  expect(describeSave(run!)).toBe('Daily · Sector 2 · Level 20');
  run!.saved.savedAt = new Date(2031, 4, 6, 14, 5).getTime();
  expect(labelSave(run!)).toBe('Daily · Level\u00a020 · 6\u00a0May');
  expect(detailSave(run!)).toMatch(/^Kestrel · saved 6 May.* 14:05 · seed daily-/);
});
