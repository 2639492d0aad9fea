import { describe, expect, it } from 'vitest';
import { MAX_SEED_LENGTH } from '../../src/game/run-def.ts';
import { starwake } from './command.ts';

const simulate = (...flags: string[]) => JSON.parse(starwake('sim', '--json', ...flags).stdout);

describe('starwake sim', () => {
  it('gives the same result for the same seed, and another for another', () => {
    const first = simulate('--seed', 'one', '--steps', '1200');
    expect(first).toEqual({
      outcome: 'running',
      sector: 1,
      steps: 1200,
      kills: expect.any(Number),
      peakEnemies: expect.any(Number),
      hash: expect.stringMatching(/^[\da-f]{8}$/),
      picks: expect.any(Number),
      damage: expect.objectContaining({ ram: expect.any(Number), loop: expect.any(Number) }),
    });
    expect(first.damage.pulse).toBeGreaterThan(0);
    expect(first.kills).toBeGreaterThan(0);
    expect(simulate('--seed', 'one', '--steps', '1200', '--pilot', 'ace')).toEqual(first);
    expect(simulate('--seed', 'two', '--steps', '1200').hash).not.toBe(first.hash);
  });

  it('plays a ship that never steers to its death', () => {
    const result = simulate('--idle');
    expect(result.outcome).toBe('died');
    expect(result.steps).toBeLessThan(60 * 60 * 4);
  });

  it('prints a table without --json', () => {
    expect(starwake('sim', '--steps', '10').stdout).toMatch(
      /^outcome +running\nsector +1\nsteps +10\n/,
    );
  });

  it.each([
    ['--steps', '-5'],
    ['--steps', '1e99'],
    ['--seed', 'x'.repeat(MAX_SEED_LENGTH + 1)],
    ['--mode', 'easy'],
    ['--hull', 'barge'],
    ['--pilot', 'rookie'],
    ['--rung', '11'],
    ['--stepz', '5'],
  ])('refuses %s %s in one line, with status 2', (flag, value) => {
    const { status, stdout, stderr } = starwake('sim', flag, value);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(new RegExp(`^error: .*${flag}.*\\n$`));
  });
});
