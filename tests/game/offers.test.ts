import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { beforeEach, describe, expect, it } from 'vitest';
import { ARTIFACTS, STAT_CARDS, WEAPONS } from '../../src/content/index.ts';
import { game, type OfferSource, sendCommand, ship, xpForLevel } from '../../src/engine/index.ts';
import { ALLOWANCE, BANISH, PICK_CARD, REROLL } from '../../src/game/cards/choice.ts';
import { dealCards } from '../../src/game/cards/deck.ts';
import { describeCard } from '../../src/game/cards/describe.ts';
import { RUN_DEF } from '../../src/game/run-def.ts';
import { packCheckpoint } from '../../src/game/run/midway.ts';
import { PICK_MISSION } from '../../src/game/run/sector.ts';
import { levelCost } from '../../src/game/ship/levels.ts';
import { choices, loadout, voyage } from '../../src/game/state.ts';
import { weaponLevel } from '../../src/game/weapons/rack.ts';
import type { Profile } from '../../src/ui/profile/format.ts';
import { arm, begin, dummy, hit, launch, step, take } from './harness.ts';

const offered = () => choices().offers.map(({ id }) => id);
const forksOf = (weapon: keyof typeof WEAPONS) => WEAPONS[weapon].forks.map(({ id }) => id);
const hands = (source: OfferSource) => Array.from({ length: 200 }, () => dealCards(source));
const stored = (runDef: unknown) => v.parse(RUN_DEF, JSON.parse(JSON.stringify(runDef)));

function open(source: OfferSource): void {
  choices().owedOffers.push(source);
  step();
}

beforeEach(() => begin());

describe('a fork', () => {
  it('is offered as a weapon reaches level 3, with no reroll or banish, and only once', () => {
    arm('pulse');
    take('weapon', 'pulse');
    expect(game.phase).toBe('playing');
    take('weapon', 'pulse');
    sendCommand(REROLL);
    sendCommand(BANISH, 0);
    expect(game).toMatchObject({ ...ALLOWANCE, phase: 'levelup' });
    expect(offered()).toEqual(forksOf('pulse'));
    sendCommand(PICK_CARD, 1);
    take('weapon', 'pulse');
    expect(ship.weapons).toMatchObject([{ id: 'pulse', level: 4, fork: forksOf('pulse')[1] }]);
    expect(game.phase).toBe('playing');
  });

  it('is named by the card that leads to it', () => {
    arm('pulse', 2);
    const face = describeCard({ type: 'weapon', id: 'pulse', rarity: 'common' });
    for (const { name } of WEAPONS.pulse.forks) expect(face.description).toContain(name);
    expect(face.changes).toEqual([]);
  });

  it('is offered again, once, by a checkpoint made during the choice', () => {
    game.xp = 0;
    arm('pulse', 2);
    take('weapon', 'pulse');
    launch(stored(packCheckpoint()));
    sendCommand(PICK_MISSION, 0);
    if (game.phase === 'playing') step();
    expect([offered(), choices().owedOffers]).toEqual([forksOf('pulse'), []]);
  });
});

describe('a weapon box', () => {
  it('gives two levels, but not past the last, and not past a fork', () => {
    const takeFromBox = () => {
      const card = hands('weaponBox')
        .flat()
        .find(({ id }) => id === 'pulse')!;
      take(card.type, card.id, card.rarity);
      return [weaponLevel('pulse'), choices().offers.length];
    };
    expect([takeFromBox(), takeFromBox()]).toEqual([
      [2, 0],
      [4, 2],
    ]);
    sendCommand(PICK_CARD, 0);
    expect(takeFromBox()).toEqual([5, 0]);
  });

  it('alone raises a fusion, to its third level', () => {
    const isIn = (source: OfferSource) =>
      hands(source)
        .flat()
        .some(({ id }) => id === 'tempest');
    arm('tempest');
    expect([isIn('level'), isIn('weaponBox')]).toEqual([false, true]);
    for (let i = 0; i < 2; i++) take('fusion', 'tempest', 'legendary');
    expect([weaponLevel('tempest'), isIn('weaponBox')]).toEqual([3, false]);
  });
});

describe('a hand that leaves nothing to decide', () => {
  beforeEach(() => {
    game.banished = new Set([WEAPONS, STAT_CARDS, ARTIFACTS].flatMap(Object.keys));
  });

  it.each(['level', 'weaponBox', 'artifactBox'] as const)(
    'of %s mends or tunes, with no pause',
    (source) => {
      ship.hp = 10;
      open(source);
      expect([game.phase, choices().gift?.id, ship.hp]).toEqual(['playing', 'patch', 40]);
      ship.hp = ship.hpMax;
      open(source);
      expect([game.phase, choices().gift?.id, loadout().picks]).toEqual(['playing', 'tuning', []]);
      expect(ship.damageMult).toBeGreaterThan(1);
    },
  );

  it('raises the one weapon that can grow, but asks before it fills a slot', () => {
    arm('tempest');
    open('weaponBox');
    expect([game.phase, weaponLevel('tempest')]).toEqual(['playing', 2]);
    arm('tempest');
    game.banished.delete('rail');
    open('weaponBox');
    expect([game.phase, offered()[0]]).toEqual(['levelup', 'rail']);
  });

  function enterPortal(...owed: OfferSource[]): void {
    game.portal = { x: ship.x, y: ship.y, charge: 0.9999 };
    choices().owedOffers.push(...owed);
    step();
  }

  it('is settled in the portal too, before and after the pick that ends the sector', () => {
    game.banished.delete('heatSink');
    game.xp = levelCost();
    enterPortal('weaponBox');
    expect(offered()[0]).toBe('heatSink');
    sendCommand(PICK_CARD, 0);
    expect([voyage().sector, game.level, loadout().picks.length]).toEqual([2, 2, 1]);
    expect(game.runDef.carry!.modifiers.filter(({ source }) => source === 'tuning')).toHaveLength(
      2,
    );
  });

  it('is still shown if the portal has no other, so that the sector can end', () => {
    enterPortal();
    sendCommand(PICK_CARD, 0);
    expect(voyage().sector).toBe(2);
  });
});

describe('a deal', () => {
  const isTrade = ({ id }: { id: string }) =>
    Object.entries(STAT_CARDS).some(([each, { trade }]) => each === id && trade);

  it('has at most one trade, and never one that is held', () => {
    take('stat', 'ramjet');
    const dealt = hands('level');
    expect(Math.max(...dealt.map((hand) => hand.filter(isTrade).length))).toBe(1);
    expect(dealt.flat().map(({ id }) => id)).not.toContain('ramjet');
  });

  it('leans toward the theme of the build, and toward how the ship is flown', () => {
    const forLoops = () =>
      hands('artifactBox')
        .flat()
        .filter(({ id }) => ARTIFACTS[id as 'hearth'].themes[0] === 'loop').length;
    const plain = forLoops();
    take('stat', 'firebrand');
    const holding = forLoops();
    expect(holding).toBeGreaterThan(1.3 * plain);
    const target = dummy(300, 0);
    for (const source of ['loop', 'pulse']) hit(target, 100, source);
    expect(forLoops()).toBeGreaterThan(1.3 * holding);
  });
});

describe.each(['profile-1', 'profile-1-late-runs'])('each checkpoint of %s, from 0.1.0', (name) => {
  const { runs } = JSON.parse(readFileSync(`tests/ui/fixtures/${name}.json`, 'utf8')) as Profile;
  const checkpoints = runs.flatMap(({ saved }) => (saved?.runDef.carry ? [saved.runDef] : []));

  it('chooses the forks that it lacks, and then flies on with its build', () => {
    for (const runDef of checkpoints) {
      const { weapons } = runDef.carry!;
      launch(stored(runDef));
      sendCommand(PICK_MISSION, 0);
      step();
      for (const { id, level } of weapons) {
        const forks = id in WEAPONS && level >= 3 && forksOf(id as 'pulse');
        if (!forks) continue;
        expect(offered()).toEqual(forks);
        sendCommand(PICK_CARD, 0);
      }
      expect(game.phase).toBe('playing');
      expect(ship.weapons).toMatchObject(weapons);
    }
  });

  it('keeps its level and XP, and its next level costs no more than half of all that it has earned', () => {
    for (const runDef of checkpoints) {
      const { level, xp } = runDef.carry!;
      const earned = (20 * (1.155 ** (level - 1) - 1)) / 0.155;
      launch(stored(runDef));
      const cost = levelCost();
      expect([game.level, game.xp]).toEqual([level, xp]);
      expect(cost).toBeGreaterThan(xp);
      expect(cost).toBeLessThan(Math.min(earned / 2, xpForLevel(level)));
      launch(stored(packCheckpoint()));
      expect([game.level, levelCost()]).toEqual([level, cost]);
    }
  });
});
