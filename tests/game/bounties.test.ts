import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { BOUNTIES, type BountyType } from '../../src/content/index.ts';
import { game, ship, world } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { bounties, BOUNTY_PAY, bountyGoal, postBounty } from '../../src/game/run/bounties.ts';
import { packCheckpoint } from '../../src/game/run/midway.ts';
import { currentGoal, currentObjective } from '../../src/game/run/orders.ts';
import { loadout, voyage } from '../../src/game/state.ts';
import { circle, ram } from './flying.ts';
import {
  calm,
  describeEach,
  hit,
  launch,
  listen,
  moveTo,
  play,
  step,
  toughen,
  until,
} from './harness.ts';
import { beginMission, pickAll } from './voyage.ts';

/** A calm first sector whose mission has just been won, with the ship clear of the portal. */
function winMission(): void {
  beginMission('beacons').status = 'won';
  ship.weapons = [];
  step();
}

function nextBounty(): void {
  bounties().waitTimer = 0;
  until(() => bounties().open, 1);
}

function open(type: BountyType): void {
  winMission();
  postBounty(type);
}

/** Does the open bounty as its goal asks. */
function earn(): void {
  const { won } = bounties();
  while (bounties().won === won) {
    pickAll();
    const goal = bountyGoal()!;
    world.deferred.length = 0;
    if (goal.by === 'loop') circle(goal, goal.radius, 1, 5, () => bounties().won > won);
    else if (goal.by === 'ram') ram(goal, 0);
    else for (const enemy of world.enemies) hit(enemy, 1e9);
    if (bounties().won === won) step();
  }
}

/** Continues from a checkpoint that has been through a file. */
function reload(): void {
  game.xp = 0;
  launch(v.parse(RUN_DEF, JSON.parse(JSON.stringify(packCheckpoint()))));
  pickAll();
  calm();
  toughen();
  if (game.phase === 'playing') step();
}

describeEach('each bounty', idsOf(BOUNTIES), {
  outlaw: [
    'shrugs off guns until it is rammed',
    () => {
      open('outlaw');
      const enemy = world.enemies.find(({ affix }) => affix)!;
      enemy.shield = 0;
      hit(enemy, 3 * enemy.hpMax);
      step();
      expect([bountyGoal()!.by, currentObjective()!.progress < 0.2]).toEqual(['ram', true]);
      earn();
      expect(game.eliteKills).toBe(1);
    },
  ],
  pyres: [
    'are lit by a loop, and not by flying through them',
    () => {
      open('pyres');
      ram(bountyGoal()!, 0);
      expect(currentObjective()!.progress).toBe(0);
      earn();
      expect(game.loops).toBeGreaterThan(0);
    },
  ],
  sprint: [
    'counts a pane only at ramming speed',
    () => {
      open('sprint');
      moveTo(bountyGoal()!);
      play(0.2);
      expect(currentObjective()!.progress).toBe(0);
      ram(bountyGoal()!, 0);
      expect(currentObjective()!.tally).toMatch(/^1 \//);
    },
  ],
});

describe('bounties', () => {
  it('are three that differ and pay more each, the last with an artifact, and a checkpoint pays none twice', () => {
    winMission();
    const types = new Set<string>();
    for (const pay of BOUNTY_PAY) {
      nextBounty();
      expect(currentGoal()).toMatchObject({ x: game.portal!.x, y: game.portal!.y });
      types.add(bounties().open!.type);
      const gems = listen('gem_collected');
      const before = voyage().salvage;
      earn();
      expect(voyage().salvage - before - 2 * gems.length).toBe(pay);
      reload();
    }
    expect([types.size, bounties().won]).toEqual([3, 3]);
    expect(loadout().artifacts).toHaveLength(1);
    play(5);
    expect(bounties().open).toBeNull();
  });

  it('end with one that is missed, even across a checkpoint', () => {
    winMission();
    nextBounty();
    bounties().open!.timer = 0.1;
    play(0.2);
    reload();
    play(5);
    expect([bounties().open, voyage().salvage]).toEqual([null, 0]);
  });

  it('are not posted without the time to fly one', () => {
    winMission();
    voyage().missionTimer = 25;
    play(5);
    expect(bounties().open).toBeNull();
  });
});

it('leaving early pays what the HUD says, more for more time, and once', () => {
  const payWith = (seconds: number): number => {
    winMission();
    moveTo(game.portal!);
    until(() => ((voyage().missionTimer = seconds), game.phase === 'levelup'));
    const { salvage } = voyage();
    expect(currentObjective()!.tally).toBe(salvage > 0 ? `+${salvage} salvage` : '');
    reload();
    expect([voyage().sector, voyage().salvage]).toEqual([2, salvage]);
    return salvage;
  };
  const [none, some, more] = [0, 50, 150].map(payWith);
  expect([none, some! > 0, more! > 2 * some!]).toEqual([0, true, true]);
});
