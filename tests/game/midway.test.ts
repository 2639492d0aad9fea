import * as v from 'valibot';
import { expect, it, vi } from 'vitest';
import { MISSIONS, MODES, SIDE_QUESTS } from '../../src/content/index.ts';
import { game, sendCommand, ship, Sig, world } from '../../src/engine/index.ts';
import { idsOf, rowOf } from '../../src/game/catalog/table.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { packCheckpoint } from '../../src/game/run/midway.ts';
import { choices, loadout, voyage } from '../../src/game/state.ts';
import { calm, launch, moveTo, play, runAt, slay, step, take, until } from './harness.ts';
import { beginArena, beginMission, finishSector, pickAll, sealArena } from './voyage.ts';

const run = () => ({ ...game, ...voyage(), ...choices() });

/** Starts the run again from its checkpoint, as it comes back from storage. */
function reopen(): void {
  launch(v.parse(RUN_DEF, JSON.parse(JSON.stringify(packCheckpoint()))));
}

/** Gives up the debt of XP that keeps a quiet run quiet, which no checkpoint would hold. */
function reopenQuiet(): void {
  game.xp = 0;
  reopen();
  calm();
}

it.each(idsOf(MODES))('the first sector of %s keeps its build, totals and clock', (mode) => {
  launch({ seed: 'test', mode });
  take('stat', 'plating');
  slay(3);
  play(2);
  ship.hp = 40;
  const standing = () => [
    packCarry(),
    voyage().sector,
    game.time,
    voyage().sectorTime,
    game.mission?.type,
  ];
  const before = standing();
  reopen();
  expect(standing()).toEqual(before);
  expect([game.kills, ship.hp]).toEqual([3, 40]);
});

it('a mission that was won is not paid again, and the timer runs on', () => {
  beginMission('beacons');
  vi.spyOn(MISSIONS.beacons, 'step').mockReturnValueOnce('won');
  play(1);
  const { salvage, rerolls, missionTimer } = run();
  reopenQuiet();
  expect(voyage().missionTimer).toBe(missionTimer);
  play(1);
  expect(run()).toMatchObject({ salvage, rerolls, missionsWon: 1, portal: { charge: 0 } });
});

it('an unfinished mission starts over with all its time, and without its burden', () => {
  const { core } = beginMission('extraction');
  const { missionTimer } = run();
  const { maxSpeed } = ship;
  moveTo(core);
  play(1);
  expect(ship.maxSpeed).toBeLessThan(maxSpeed);
  reopenQuiet();
  expect(run()).toMatchObject({ missionTimer, mission: { status: 'active', isCarried: false } });
  expect(game.runDef.carry!.modifiers).toEqual([]);
});

it('overtime goes on', () => {
  beginMission('beacons');
  finishSector();
  play(2);
  const { overtime, worldKnobs } = game;
  reopenQuiet();
  expect(run()).toMatchObject({ overtime, missionTimer: 0, mission: { status: 'failed' } });
  expect(game.worldKnobs.speed).toBeCloseTo(worldKnobs.speed);
});

it('a used ring stays used, its wheel pays, and a finished side quest pays no more', () => {
  launch({ seed: 'test' });
  calm();
  const ring = Object.assign(world.events[0]!, { kind: 'wheel', charge: 0.99 });
  moveTo(ring);
  until(() => game.wheel);
  game.wheel!.slot = 0;
  game.sideQuest!.count = game.sideQuest!.needed;
  const { salvage, bonuses } = run();
  reopenQuiet();
  Sig.fire(rowOf(SIDE_QUESTS, game.sideQuest!.id).on);
  expect(world.events.filter(({ x, y }) => x === ring.x && y === ring.y)).toEqual([]);
  expect(run()).toMatchObject({ salvage: salvage + 60, bonuses });
});

it('a briefing and a hand of cards are offered again', () => {
  launch(runAt(2));
  const { missionOffers } = run();
  reopen();
  expect(run()).toMatchObject({ phase: 'briefing', missionOffers });

  launch({ seed: 'test' });
  choices().owedOffers = ['weaponBox', 'goldenStar'];
  step();
  reopen();
  expect(run()).toMatchObject({
    phase: 'levelup',
    offerSource: 'weaponBox',
    owedOffers: ['goldenStar'],
  });
});

it('a revive is offered again until it is taken, and is then gone', () => {
  launch({ seed: 'test' });
  ship.hp = 0;
  step();
  reopen();
  expect(game.phase).toBe('revive');
  sendCommand(ANSWER_REVIVE, 1);
  reopen();
  expect([game.phase, ship.deathDefiance]).toEqual(['playing', 0]);
});

it('a sector that was just left leads on to the next', () => {
  beginMission('beacons');
  finishSector();
  until(() => (moveTo(game.portal!), game.phase === 'levelup'));
  reopenQuiet();
  pickAll();
  expect([voyage().sector, loadout().artifacts.length]).toEqual([2, 1]);
});

it('a boss that lived waits in an open arena, and a dead one stays dead and leaves its box', () => {
  beginArena(3);
  voyage().sectorTime = 200;
  sealArena();
  reopenQuiet();
  expect(run()).toMatchObject({ sealedArena: false, bossArena: { wakeTimer: 0 } });
  finishSector();
  reopenQuiet();
  expect([game.phase, choices().offerSource]).toEqual(['levelup', 'artifactBox']);
  pickAll();
  moveTo(game.bossArena!);
  step();
  expect(run()).toMatchObject({ bossKills: 1, sealedArena: false, portal: {} });
});

it('a run whose last boss had fallen is won', () => {
  beginArena(5);
  finishSector();
  reopenQuiet();
  step();
  expect(game.phase).toBe('won');
});
