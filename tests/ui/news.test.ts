import { expect, it, vi } from 'vitest';
import { MISSIONS, type MissionType, PRIZES, WHEEL_SLOTS } from '../../src/content/index.ts';
import type { Mission } from '../../src/engine/core/state/index.ts';
import { game, ship, Sig, world } from '../../src/engine/index.ts';
import { beginSideQuest } from '../../src/game/missions/side-quest.ts';
import { voyage } from '../../src/game/state.ts';
import { type News, watchNews } from '../../src/ui/hud/news.ts';
import { currentBiome, missionSalvage } from '../../src/ui/wording.ts';
import { begin, beginRun, play, step, take } from '../game/harness.ts';
import { beginArena, beginMission, finishSector } from '../game/voyage.ts';

/** The titles of the news of so many seconds, from now on. */
function watch(): (seconds: number) => string[] {
  const told: News[] = [];
  const poll = watchNews((news) => told.push(news));
  return (seconds) => {
    play(seconds, poll);
    return told.splice(0).map(({ title }) => title);
  };
}

function ringRoundShip(kind: string): void {
  world.events.push({ x: ship.x, y: ship.y, radius: 300, chunk: '', slot: 0, kind, charge: 0 });
}

it('tells once of the arrival, a side quest, a failed mission and overtime', () => {
  beginRun();
  const next = watch();
  expect(next(0.1)).toHaveLength(1);
  beginSideQuest('headhunter');
  game.sideQuest!.needed = 1;
  Sig.fire('elite_killed');
  expect(next(0.1)).toEqual(['Side quest done']);
  voyage().missionTimer = 0.05;
  expect(next(0.2)).toEqual(['Mission failed', 'Overtime']);
  expect(next(0.2)).toEqual([]);
});

it('names the prize of a ring when it fills, and of the wheel when it stops', () => {
  begin();
  const next = watch();
  ringRoundShip('starPower');
  expect(next(2)).toEqual([]);
  expect(next(2)).toEqual(['Star Power']);

  ringRoundShip('wheel');
  expect(next(4)).toEqual([]);
  game.wheel!.slot = WHEEL_SLOTS.indexOf('jackpot');
  expect(next(5)).toEqual([PRIZES.jackpot.name]);
});

/** The last piece of news that `happen` leads to. */
function newsOf(happen: () => void): News {
  const told: News[] = [];
  const poll = watchNews((news) => told.push(news));
  happen();
  poll();
  return told.findLast(({ title }) => title !== 'Overtime')!;
}

it('a mission and a jackpot name the salvage that they pay, bonuses included', () => {
  const mission = beginMission('beacons');
  take('prize', 'prospector');
  const promised = missionSalvage();
  vi.spyOn(MISSIONS[mission.type], 'step').mockReturnValueOnce('won');
  expect(newsOf(step).detail).toBe('Second Chances and 31 salvage');
  expect([promised, voyage().salvage]).toEqual(['31 salvage', 31.25]);
  expect(PRIZES.jackpot.description).toBe('75 salvage.');
});

it.each<[MissionType, string, () => unknown]>([
  ['convoy', 'Time ran out', () => (voyage().missionTimer = 0.001)],
  ['beacons', 'Time ran out', () => (voyage().missionTimer = 0.001)],
  [
    'convoy',
    'The freighter was destroyed',
    () => ((game.mission as Mission<'convoy'>).freighter.health = 0),
  ],
  [
    'gauntlet',
    'The gate clock ran out',
    () => ((game.mission as Mission<'gauntlet'>).clock = 0.001),
  ],
  [
    'chase',
    'The courier got away',
    () => {
      const { courier } = game.mission as Mission<'chase'>;
      Object.assign(courier, courier.route.at(-1), { leg: courier.route.length - 1 });
    },
  ],
])('a failed %s says why: %s', (type, cause, doom) => {
  beginMission(type);
  doom();
  expect(newsOf(step).detail).toBe(`${cause}, and the reward is lost`);
});

it.each([
  [3, 'It leaves an artifact and salvage', 1],
  [5, 'The run is won', 0],
])('the boss of sector %i: %s', (sector, detail, boxes) => {
  beginArena(sector);
  expect(newsOf(finishSector).detail).toBe(detail);
  expect(world.artifactBoxes).toHaveLength(boxes);
});

it('a continued sector does not repeat its old news', () => {
  beginMission('beacons');
  finishSector();
  expect(watch()(0.1)).toEqual([currentBiome().name]);
});
