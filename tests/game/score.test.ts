import { describe, expect, it } from 'vitest';
import { game, ship, SIM_DT } from '../../src/engine/index.ts';
import { activeBosses } from '../../src/game/bosses/fight.ts';
import { ramStrength } from '../../src/game/combat/contact.ts';
import { packCheckpoint } from '../../src/game/run/midway.ts';
import { currentObjective } from '../../src/game/run/orders.ts';
import { voyage } from '../../src/game/state.ts';
import { begin, calm, launch, moveTo, slay, steer, step, toughen, until } from './harness.ts';
import { killBosses } from './kill-bosses.ts';
import { beginMission, jump, pickAll } from './voyage.ts';

/** The points for one mite, killed now. */
function worthOfKill(): number {
  const before = voyage().score;
  slay(1, 'test', ship.x, ship.y + 900);
  return voyage().score - before;
}

describe('the score', () => {
  it('multiplies a kill by speed, by the streak, and by the run’s twists', () => {
    begin();
    const plain = worthOfKill();
    expect(plain).toBeGreaterThan(0);
    slay(40);
    expect(worthOfKill()).toBe(3 * plain);

    begin();
    steer(1, 0, true);
    until(() => ramStrength(ship) === 2);
    expect(worthOfKill()).toBe(3 * plain);

    begin('kestrel', 'test', { rung: 2, mutators: ['titans'] });
    expect(worthOfKill()).toBe(Math.round(plain * 1.1 * 1.5));
  });

  it('pays for a mission’s time left, and crosses portals and checkpoints', () => {
    const scores = [100, 50].map((secondsLeft) => {
      beginMission('beacons').rings.length = 0;
      voyage().missionTimer = secondsLeft + SIM_DT;
      step();
      return voyage().score;
    });
    expect(scores).toEqual([5000, 2500]);
    launch(packCheckpoint());
    calm();
    step();
    jump();
    expect(voyage()).toMatchObject({ sector: 2, score: 2500 });
  });
});

describe('Horde', () => {
  /** Skips to just before a minute, with the swarm held back. Returns how many bosses it brings. */
  function bossesAt(minute: number): number {
    game.spawnProfile = 'boss';
    voyage().sectorTime = 60 * minute - 3 * SIM_DT;
    const before = activeBosses().length;
    for (let i = 0; i < 5; i++) step();
    return activeBosses().length - before;
  }

  function beginHorde(): void {
    launch({ seed: 'test', mode: 'horde' });
    calm();
    toughen();
  }

  it('sends a boss every five minutes, and two for a finale that opens a way out', () => {
    beginHorde();
    const rounds = [4, 5, 9, 10, 15, 20].map((minute) => {
      const sent = [bossesAt(minute), game.portal !== null];
      killBosses();
      return sent;
    });
    expect(rounds).toEqual([0, 1, 0, 1, 1, 2].map((count) => [count, false]));
    step();
    expect(currentObjective()!.order).toMatch(/portal, or stay/);

    expect(bossesAt(25)).toBe(2);
    killBosses();
    const { score } = voyage();
    until(() => (pickAll(), moveTo(game.portal!), game.phase === 'won'));
    expect(voyage().score).toBeGreaterThanOrEqual(1.5 * score);
  });

  it('from a checkpoint, brings back a living boss but not a dead one', () => {
    beginHorde();
    bossesAt(5);
    const during = packCheckpoint();
    killBosses();
    step();
    const counts = [during, packCheckpoint()].map((checkpoint) => {
      launch(checkpoint);
      pickAll();
      step();
      return activeBosses().length;
    });
    expect(counts).toEqual([1, 0]);
  });
});
