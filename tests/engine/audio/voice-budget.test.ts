import { describe, expect, it } from 'vitest';
import type { Sting } from '../../../src/engine/audio/sting.ts';
import { VoiceBudget } from '../../../src/engine/audio/voice-budget.ts';

function makeSting(priority: number, seconds = 1, gap = 0.1): Sting {
  return { priority, gap, layers: [{ wave: 'sine', hz: 440, gain: 1, seconds }] };
}

function makeBudget(voices: number) {
  const cut: Sting[] = [];
  const budget = new VoiceBudget(voices, (sting) => ({ cut: () => cut.push(sting) }));
  return { budget, cut };
}

describe('VoiceBudget', () => {
  it('refuses a sting within its own gap, without restarting the gap', () => {
    const { budget } = makeBudget(8);
    const sting = makeSting(0);
    const heard = [0, 0, 0.09, 0.11].map((now) => budget.request(sting, now));
    expect(heard).toEqual([true, false, false, true]);
    expect(budget.request(makeSting(0), 0.11)).toBe(true);
  });

  it('when full, refuses a sting that outranks none', () => {
    const { budget, cut } = makeBudget(2);
    const heard = [1, 1, 1, 0].map((priority) => budget.request(makeSting(priority), 0));
    expect(heard).toEqual([true, true, false, false]);
    expect(cut).toEqual([]);
  });

  it('when full, cuts the lowest priority first, and of those the nearest to its end', () => {
    const { budget, cut } = makeBudget(3);
    const [middling, long, short] = [makeSting(1, 0.5), makeSting(0, 2), makeSting(0, 1)];
    for (const sting of [middling, long, short]) budget.request(sting, 0);
    for (let i = 0; i < 3; i++) expect(budget.request(makeSting(2), 0.1)).toBe(true);
    expect(cut).toEqual([short, long, middling]);
  });

  it('reuses the voice of a finished sting before it cuts any', () => {
    const { budget, cut } = makeBudget(2);
    budget.request(makeSting(0, 5), 0);
    budget.request(makeSting(9, 1), 0);
    expect(budget.request(makeSting(1), 1)).toBe(true);
    expect(cut).toEqual([]);
  });
});
