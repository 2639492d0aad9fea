import { expect, it } from 'vitest';
import { game, ship, Sig, world } from '../../src/engine/index.ts';
import { PRIZES, WHEEL_SLOTS } from '../../src/game/content/prizes.ts';
import { beginSideQuest } from '../../src/game/missions/side-quest.ts';
import { type News, watchNews } from '../../src/ui/hud/news.ts';
import { begin, beginRun, play } from '../game/harness.ts';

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
  game.missionTimer = 0.05;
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
