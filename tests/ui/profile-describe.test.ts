import { expect, it } from 'vitest';
import { describeProfile } from '../../src/ui/profile/describe.ts';
import { freshProfile } from '../../src/ui/profile/format.ts';

it('a new profile has one hull, and salvage is rounded down', () => {
  expect(describeProfile({ ...freshProfile(), salvage: 1499.9 })).toBe(
    '0 runs · 1 hull · 1,499 salvage',
  );
});

it('only hulls that can be flown are counted, each once', () => {
  const unlocked = ['dart', 'dart', 'kestrel', 'zeppelin'];
  expect(describeProfile({ ...freshProfile(), unlocked })).toContain(' 2 hulls ');
});
