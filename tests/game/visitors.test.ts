import { beforeEach, describe, expect, it } from 'vitest';
import {
  angle,
  dist,
  game,
  sendCommand,
  ship,
  VIEW_RADIUS,
  world,
  xpForLevel,
} from '../../src/engine/index.ts';
import { Physics } from '../../src/engine/physics/index.ts';
import { PICK_CARD, REROLL } from '../../src/game/cards/choice.ts';
import { packCarry } from '../../src/game/run/carry.ts';
import { COMET } from '../../src/game/sites/visitors.ts';
import { arrivals, choices } from '../../src/game/state.ts';
import {
  begin,
  dummy,
  launch,
  lost,
  moveTo,
  play,
  steer,
  step,
  until,
  xpEarned,
} from './harness.ts';

const TIMERS = { comets: 'cometTimer', goldenStars: 'starTimer', belt: 'beltTimer' } as const;

/** Has a visitor sent now, and no other after it. */
function summon<List extends keyof typeof TIMERS>(list: List): (typeof world)[List][number] {
  arrivals()[TIMERS[list]] = 0;
  step();
  arrivals()[TIMERS[list]] = Infinity;
  return world[list][0]!;
}

beforeEach(() => begin());

it.each(['comets', 'goldenStars', 'belt'] as const)(
  'brings %s from out of sight, past the ship, and frees them',
  (list) => {
    const colliders = Physics.size;
    const visitor = summon(list);
    expect(dist(visitor, ship)).toBeGreaterThan(VIEW_RADIUS);
    until(() => dist(visitor, ship) < VIEW_RADIUS / 2);
    until(() => world[list].length === 0, 60);
    expect(Physics.size).toBe(colliders);
  },
);

it('pays a share of a level for a comet', () => {
  moveTo(summon('comets'));
  step();
  expect([xpEarned(), world.comets]).toEqual([expect.closeTo(xpForLevel(1) * COMET.share), []]);
});

it('offers 60 s of Star Power and one other prize for a shooting star, even after a reroll', () => {
  moveTo(summon('goldenStars'));
  step();
  const [, other] = choices().offers;
  sendCommand(REROLL);
  expect(choices().offers).toMatchObject([{ id: 'supernova' }, { type: 'prize' }]);
  expect(choices().offers[1]!.id).not.toBe(other!.id);
  sendCommand(PICK_CARD, 0);
  expect([ship.exclusiveState, ship.exclusiveStateTimer]).toEqual(['starpower', 60]);
});

describe('a shooting star', () => {
  const chase = (boost: boolean) => {
    const star = summon('goldenStars');
    moveTo({ x: star.x - 330, y: star.y });
    for (let i = 0; i < 600 && game.phase === 'playing'; i++) {
      const bearing = angle(ship, { x: star.x + star.vx / 4, y: star.y + star.vy / 4 });
      steer(Math.cos(bearing), Math.sin(bearing), boost && ship.heat < 95);
      step();
    }
    return game.phase === 'levelup';
  };

  it('outruns a cruising ship', () => expect(chase(false)).toBe(false));

  it('is caught by a boost, and then stays away for many minutes, whatever the sector', () => {
    expect(chase(true)).toBe(true);
    sendCommand(PICK_CARD, 0);
    expect(arrivals().starTimer).toBeGreaterThan(600);
    launch({ seed: 'test', carry: packCarry() });
    expect(arrivals().starTimer).toBeGreaterThan(600);
  });
});

describe('an asteroid', () => {
  it('batters the enemies in its way', () => {
    const rock = summon('belt');
    until(() => dist(rock, ship) < VIEW_RADIUS);
    const victim = dummy(rock.x + rock.vx / 2, rock.y + rock.vy / 2);
    play(1);
    expect(lost(victim)).toBeGreaterThan(0);
  });

  it('breaks into a gem under a ram', () => {
    const rock = summon('belt');
    moveTo({ x: rock.x - 80, y: rock.y });
    ship.magnetRange = 0;
    until(() => ((ship.vx = 2 * ship.maxSpeed), !world.belt.includes(rock)), 1);
    expect(world.gems.length).toBeGreaterThan(0);
  });
});
