import { beforeEach, describe, expect, it } from 'vitest';
import {
  ARMS,
  ARSENAL,
  ARTIFACTS,
  FUSIONS,
  STAT_CARDS,
  type StatCardId,
  SUPPLIES,
  WEAPONS,
} from '../../src/content/index.ts';
import { SCALING_DIMINISH } from '../../src/engine/core/config/index.ts';
import type { CardOffer } from '../../src/engine/core/state/index.ts';
import {
  endGame,
  game,
  hashState,
  placeAt,
  RARITIES,
  sendCommand,
  setPaused,
  ship,
  xpForLevel,
} from '../../src/engine/index.ts';
import { changesOf } from '../../src/game/cards/apply.ts';
import { ALLOWANCE, BANISH, PICK_CARD, REROLL } from '../../src/game/cards/choice.ts';
import { dealCards } from '../../src/game/cards/deck.ts';
import { describeCard, showStat } from '../../src/game/cards/describe.ts';
import { MAX_COPIES } from '../../src/game/cards/odds.ts';
import { idsOf, rowOf } from '../../src/game/catalog/table.ts';
import { MAX_WEAPON_LEVEL, STAT_LABELS, statAt } from '../../src/game/catalog/weapon.ts';
import { ANSWER_REVIVE } from '../../src/game/combat/ship-death.ts';
import { wakePoints } from '../../src/game/dust/wake.ts';
import { dropXp } from '../../src/game/loot/xp.ts';
import { modifyShip } from '../../src/game/ship/buffs.ts';
import { choices, loadout } from '../../src/game/state.ts';
import { labelOf } from '../../src/game/weapons/figures.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import { armOf, maxLevelOf, weaponLevel } from '../../src/game/weapons/rack.ts';
import {
  arm,
  begin,
  bullets,
  buoy,
  type Claim,
  describeEach,
  dummy,
  hit,
  hurt,
  listen,
  lost,
  play,
  steer,
  step,
  take,
  until,
  xpEarned,
} from './harness.ts';
import { blow, flyLoop, numbersIn, ramSpeed } from './perks.ts';

/** Plays the same scene without a stat card and with it. Returns the measure with it over without. */
function gain(id: StatCardId, measure: () => number): number {
  const [without, withCard] = [false, true].map((hasCard) => {
    begin();
    if (hasCard) take('stat', id, 'legendary');
    return measure();
  });
  return withCard! / without!;
}

const raises = (id: StatCardId, what: string, measure: () => number): Claim => [
  `raises ${what}`,
  () => expect(gain(id, measure)).toBeGreaterThan(1.15),
];

const cuts = (id: StatCardId, what: string, measure: () => number): Claim => [
  `cuts ${what}`,
  () => expect(gain(id, measure)).toBeLessThan(0.85),
];

function damageDone(seconds: number): number {
  const target = dummy(200, 0);
  arm('pulse');
  play(seconds);
  return lost(target);
}

function hitsUntil(isSo: () => boolean): number {
  let hits = 0;
  for (; !isSo(); hits++) hurt(5);
  return hits;
}

function hullAfter(act: () => void): number {
  ship.hp = 5;
  act();
  return ship.hp;
}

/** Pays for one level, and plays on until its cards are on offer. */
function levelUp(): void {
  game.xp = xpForLevel(game.level);
  step();
}

function rareShare(): number {
  const dealt = Array.from({ length: 150 }, () => {
    levelUp();
    const stats = choices().offers.filter(({ type }) => type === 'stat');
    game.level = 1;
    game.phase = 'playing';
    return stats;
  }).flat();
  return dealt.filter(({ rarity }) => RARITIES.indexOf(rarity) >= 2).length / dealt.length;
}

/** A claim about a ship that holds a trade, handed the numbers in its words. */
const trading = (
  id: StatCardId,
  statement: string,
  test: (...numbers: [number, number, number]) => void,
): Claim => [
  statement,
  () => {
    take('stat', id, 'epic');
    const numbers = numbersIn(STAT_CARDS[id].description);
    expect(test, 'Every number on the card is tested').toHaveLength(numbers.length);
    test(...(numbers as [number, number, number]));
  },
];

/** The volleys that a pulse cannon fires in some seconds, with an enemy always beside the ship. */
function volleys(seconds: number, each?: () => void): number {
  const target = buoy(ship.x, ship.y + 200);
  const fired = listen('weapon_fired');
  if (ship.weapons.length === 0) arm('pulse');
  each?.();
  play(seconds, () => {
    placeAt(target, ship.x + 150, ship.y + 150);
    each?.();
  });
  return fired.length;
}

/** The rate of fire over 12 s, as a multiple of the pulse cannon's own. */
const fireRate = (each?: () => void) =>
  (volleys(12, each) * statAt(WEAPONS.pulse, 'interval', 1)) / 12;

function rammed(): number {
  const wall = Array.from({ length: 21 }, (_, i) => dummy(400, 15 * (i - 10)));
  steer(1, 0, true);
  until(() => game.rams);
  play(0.2);
  return wall.filter(({ ramTimer }) => ramTimer > 0).length;
}

function turnTime(): number {
  ship.angle = 0;
  steer(0, 1);
  return until(() => ship.angle > 1.5);
}

const TRADES = {
  ramjet: trading('ramjet', 'fires only at ramming speed, and harder', (factor) => {
    expect(volleys(2, () => (ship.vx = ship.maxSpeed))).toBe(0);
    expect(volleys(2, () => (ship.vx = ramSpeed(1)))).toBeGreaterThan(2);
    const target = dummy(0, 900);
    expect([blow(target), blow(target, 'ram')]).toEqual([100 * factor, 100]);
  }),
  spearhead: trading('spearhead', 'rams a wider path, with no guns in the boost', () => {
    expect(volleys(1)).toBeGreaterThan(0);
    steer(1, 0, true);
    expect(volleys(1)).toBe(0);
    expect(gain('spearhead', rammed)).toBeGreaterThan(1.5);
  }),
  firebrand: trading('firebrand', 'burns hotter, and then rests the guns', (rest) => {
    flyLoop();
    expect(volleys(rest - 0.1)).toBe(0);
    expect(volleys(0.5)).toBeGreaterThan(0);
    expect(gain('firebrand', () => flyLoop().hit.damage)).toBeGreaterThan(2);
  }),
  siegeMode: trading(
    'siegeMode',
    'fires fast when slow, and slowly when fast',
    (below, dugIn, slower) => {
      const rateAt = (share: number) => fireRate(() => (ship.vx = share * ship.maxSpeed));
      expect(rateAt(below - 0.02)).toBeCloseTo(dugIn, 1);
      expect(rateAt(below + 0.05)).toBeCloseTo(1 - slower, 1);
    },
  ),
  pointBlank: trading(
    'pointBlank',
    'shoots hard up close, and weakly further off',
    (near, within, less) => {
      const [close, far] = [dummy(within, 0), dummy(0, within + 30)];
      expect([blow(close), blow(far), blow(far, 'loop')]).toEqual([
        100 * near,
        100 - 100 * less,
        100,
      ]);
    },
  ),
  overclock: trading('overclock', 'fires by its heat, which lingers', (most) => {
    expect(fireRate()).toBeCloseTo(1, 1);
    expect(fireRate(() => (ship.heat = 99.9))).toBeCloseTo(most, 1);
    const timeToCool = () => ((ship.heat = 50), until(() => ship.heat === 0));
    expect(gain('overclock', timeToCool)).toBeGreaterThan(3);
  }),
  bloodFuel: trading('bloodFuel', 'burns hull for a stall, but never the last of it', (hull) => {
    steer(1, 0, true);
    until(() => ship.hp < ship.hpMax);
    play(5);
    expect([ship.boosting, ship.hp]).toEqual([true, expect.closeTo(ship.hpMax - 5 * hull, 0)]);
    ship.hp = 3;
    until(() => ship.stalled);
    expect([game.phase, ship.hp > 0]).toEqual(['playing', true]);
  }),
  longKeel: trading('longKeel', 'lays a far longer wake, and turns slowly', () => {
    const wakeLength = () => (steer(1, 0), play(10), ship.x - wakePoints()[0]!.x);
    expect(gain('longKeel', wakeLength)).toBeGreaterThan(1.8);
    expect(gain('longKeel', turnTime)).toBeGreaterThan(1.8);
  }),
};

describeEach('each stat card', idsOf(STAT_CARDS), {
  ...TRADES,
  overcharge: raises('overcharge', 'the damage of one bolt', () => damageDone(0.35)),
  autoloader: raises('autoloader', 'the number of volleys', () => {
    const fired = listen('weapon_fired');
    damageDone(4);
    return fired.length;
  }),
  resonator: raises('resonator', 'how many a shock wave reaches', () => {
    const line = Array.from({ length: 12 }, (_, i) => dummy(50 + 25 * i, 0));
    arm('nova');
    play(1);
    return line.filter(lost).length;
  }),
  ionDrive: raises('ionDrive', 'the distance flown', () => {
    steer(1, 0);
    play(3);
    return ship.x;
  }),
  coolant: cuts('coolant', 'the time to cool', () => {
    ship.heat = 90;
    return until(() => ship.heat === 0);
  }),
  prow: raises('prow', 'the damage of a ram', () => {
    const victim = buoy(300, 0);
    steer(1, 0, true);
    until(() => game.rams);
    return lost(victim);
  }),
  plating: raises('plating', 'the hits that the hull survives', () =>
    hitsUntil(() => ship.hp === 0),
  ),
  capacitor: raises('capacitor', 'the hits that the shield takes', () => {
    play(3);
    return hitsUntil(() => ship.shield === 0);
  }),
  tractor: raises('tractor', 'the crystals drawn in', () => {
    for (let x = 20; x < 400; x += 20) dropXp(x, 0, 1);
    play(2);
    return xpEarned();
  }),
  charm: raises('charm', 'the share of rare cards', rareShare),
  siphon: raises('siphon', 'the hull of a ship that deals damage', () =>
    hullAfter(() => damageDone(5)),
  ),
  archive: raises('archive', 'the worth of a crystal', () => {
    dropXp(0, 0, 10);
    step();
    return xpEarned();
  }),
  nanites: raises('nanites', 'the hull of a ship left alone', () => hullAfter(() => play(3))),
  rangefinder: [
    'doubles some hits',
    () => {
      take('stat', 'rangefinder', 'legendary');
      const target = dummy(300, 0);
      const blows = Array.from({ length: 1000 }, () => {
        const before = target.hp;
        hit(target, 1);
        return before - target.hp;
      });
      expect(new Set(blows)).toEqual(new Set([1, 2]));
      expect(lost(target) / 1000 - 1).toBeCloseTo(ship.critChance, 1);
    },
  ],
  relay: cuts('relay', 'the wait for the shield', () => {
    hurt(999);
    return until(() => ship.shield > 0);
  }),
  insulation: raises('insulation', 'the length of a boost', () => {
    steer(1, 0, true);
    return until(() => ship.stalled);
  }),
});

it('there are 24 cards, of which 8 are trades, and 36 artifacts, of which a third are about flying', () => {
  const cards = Object.values(STAT_CARDS);
  const artifacts = Object.values(ARTIFACTS).map(({ themes }) => themes[0]);
  expect([cards.length, cards.filter(({ trade }) => trade).length, artifacts.length]).toEqual([
    24, 8, 36,
  ]);
  const flying = artifacts.filter((theme) => ['loop', 'ram', 'heat'].includes(theme));
  expect(flying.length).toBeGreaterThanOrEqual(12);
});

it('the cards that serve loops do', () => {
  expect(gain('tractor', () => flyLoop().hit.damage)).toBeGreaterThan(1.15);
  expect(gain('resonator', () => flyLoop().reach)).toBeGreaterThan(1.15);
});

describeEach('each supply', idsOf(SUPPLIES), {
  patch: [
    'mends 30% of the hull',
    () => {
      expect(hullAfter(() => take('supply', 'patch'))).toBeCloseTo(5 + 0.3 * ship.hpMax);
    },
  ],
  tuning: [
    'adds 5% to damage, each time',
    () => {
      take('supply', 'tuning');
      take('supply', 'tuning');
      expect(damageDone(0.35)).toBeCloseTo(1.1 * statAt(WEAPONS.pulse, 'damage', 1));
    },
  ],
  starShard: [
    'grants 3 s of Star Power',
    () => {
      take('supply', 'starShard');
      expect(until(() => !ship.invulnerable)).toBeCloseTo(3, 1);
    },
  ],
});

describe('the numbers on a card', () => {
  it.each(idsOf(STAT_CARDS))('are what %s gives, at each rarity and copy', (id) => {
    const { changes: stats, trade } = STAT_CARDS[id];
    const shown = () => stats.map(({ stat, shownAs }) => showStat(ship[stat], shownAs));
    for (const rarity of RARITIES) {
      begin('dart');
      for (let copy = 0; copy < (trade ? 1 : MAX_COPIES); copy++) {
        const before = shown();
        const { changes } = describeCard({ type: 'stat', id, rarity });
        take('stat', id, rarity);
        step();
        expect(changes).toMatchObject(shown().map((after, i) => ({ before: before[i], after })));
        for (const change of changes) expect(change.after).not.toBe(change.before);
      }
    }
  });

  it.each(idsOf(ARSENAL))('are what %s fires, at each level, with lasting multipliers', (id) => {
    begin();
    for (const stat of ['damageMult', 'fireRateMult', 'areaMult'] as const)
      modifyShip(stat, { stat, mode: 'percent', value: 0.3 });
    const type = id in FUSIONS ? 'fusion' : 'weapon';
    let read: Record<string, number> = {};
    const readCard = (offer: CardOffer) => {
      for (const { label, before, after } of describeCard(offer).changes) {
        expect(Number(before ?? 0)).toBe(read[label] ?? 0);
        read[label] = Number(after);
      }
    };
    for (let level = 1; level <= maxLevelOf(id); level++) {
      readCard({ type, id, rarity: 'common' });
      take(type, id);
      if (game.phase === 'levelup') {
        read = {};
        readCard(choices().offers[1]!);
        sendCommand(PICK_CARD, 1);
      }
      const held = armOf(ship.weapons[0]!);
      const volley = volleyOf(held, weaponLevel(id));
      volley.interval /= 1.3;
      for (const stat of idsOf(STAT_LABELS)) {
        const label = labelOf(rowOf(ARMS, held), stat);
        const rounding = volley[stat] < 10 ? 0.051 : 0.51;
        if (label) expect(Math.abs((read[label] ?? 0) - volley[stat])).toBeLessThan(rounding);
      }
    }
  });

  it('are the damage and the reload seen in play', () => {
    begin();
    take('stat', 'overcharge', 'rare');
    take('stat', 'autoloader', 'epic');
    const { changes } = describeCard({ type: 'weapon', id: 'rail', rarity: 'common' });
    const [damage, reload] = changes.map(({ after }) => Number(after));
    const target = dummy(200, 0);
    const fired = listen('weapon_fired');
    take('weapon', 'rail');
    until(() => fired.length === 1);
    expect(lost(target)).toBeCloseTo(damage!, 0);
    expect(until(() => fired.length === 11) / 10).toBeCloseTo(reload!, 1);
  });

  it('grow with rarity, and shrink with each copy', () => {
    begin();
    const value = (rarity: CardOffer['rarity']) =>
      changesOf({ type: 'stat', id: 'plating', rarity })[0]!.value;
    const values = RARITIES.map(value);
    expect(values).toEqual([...new Set(values)].sort((a, b) => a - b));
    take('stat', 'plating');
    expect(value('common')).toBeCloseTo(values[0]! * SCALING_DIMINISH);
  });

  it('can be read without changing the run', () => {
    begin();
    levelUp();
    const before = hashState();
    choices().offers.forEach(describeCard);
    expect(hashState()).toBe(before);
  });
});

/** Every id that many hands hold. */
const dealable = (source: ReturnType<typeof choices>['offerSource']) =>
  new Set(
    Array.from({ length: 200 }, () => dealCards(source))
      .flat()
      .map(({ id }) => id),
  );
const offered = () => choices().offers.map(({ id }) => id);

describe('slots', () => {
  beforeEach(() => begin());

  it('hold two weapons of a kind', () => {
    arm('pulse');
    arm('rail');
    const shutOut = idsOf(WEAPONS).filter((id) => !dealable('weaponBox').has(id));
    const forward = idsOf(WEAPONS).filter((id) => WEAPONS[id].slot === 'forward');
    expect(['pulse', 'rail', ...shutOut].toSorted()).toEqual(forward.toSorted());
    expect(shutOut).toContain('scatter');
  });

  it('hold four weapons, each up to its last level', () => {
    for (const id of ['pulse', 'arc', 'nova'] as const) arm(id);
    arm('wake', MAX_WEAPON_LEVEL);
    expect(dealable('weaponBox')).toEqual(new Set(['pulse', 'arc', 'nova']));
  });

  it('hold six stat cards, each up to its last copy', () => {
    const [full, ...held] = idsOf(STAT_CARDS).slice(0, 6);
    for (let i = 0; i < MAX_COPIES; i++) take('stat', full!);
    for (const id of held) take('stat', id);
    expect([...dealable('level')].filter((id) => id in STAT_CARDS).sort()).toEqual(held.sort());
  });
});

describe('fusing', () => {
  beforeEach(() => begin());

  it('gives any two maxed weapons exactly one fusion, and every fusion has such a pair', () => {
    const made = new Set<string>();
    for (const [i, first] of idsOf(WEAPONS).entries()) {
      for (const second of idsOf(WEAPONS).slice(0, i)) {
        ship.weapons = [first, second].map((id) => ({ id, level: MAX_WEAPON_LEVEL, cooldown: 0 }));
        const fusions = dealCards('level').filter(({ type }) => type === 'fusion');
        expect(fusions).toHaveLength(1);
        made.add(fusions[0]!.id);
      }
    }
    expect(made).toEqual(new Set(idsOf(FUSIONS)));
  });

  it('waits for both to be maxed', () => {
    arm('blades', MAX_WEAPON_LEVEL);
    arm('rail', MAX_WEAPON_LEVEL - 1);
    expect(dealable('level')).not.toContain('scythe');
  });

  it('uses up both weapons and what they left in the world, and nothing else', () => {
    arm('blades', MAX_WEAPON_LEVEL);
    arm('wake', MAX_WEAPON_LEVEL);
    arm('mines');
    play(1);
    levelUp();
    sendCommand(PICK_CARD, offered().indexOf('meteor'));
    expect(ship.weapons.map(({ id }) => id)).toEqual(['mines', 'meteor']);
    expect(bullets().map(({ weapon }) => weapon)).toEqual(['mines']);
  });
});

describe('a level-up', () => {
  beforeEach(() => {
    begin();
    levelUp();
  });

  it('stops the run on three different cards, until one is picked', () => {
    expect([game.phase, game.level, new Set(offered()).size]).toEqual(['levelup', 2, 3]);
    expect(step).toThrow('stuck');
    const card = choices().offers[1];
    sendCommand(PICK_CARD, 1);
    expect([game.phase, loadout().picks]).toEqual(['playing', [card]]);
  });

  it('is followed at once by the next, if the XP is there', () => {
    game.xp = xpForLevel(2) + 1;
    sendCommand(PICK_CARD, 0);
    expect([game.phase, game.level, game.xp]).toEqual(['levelup', 3, 1]);
  });

  it('can be rerolled into other cards, while rerolls last', () => {
    for (let i = 0; i < ALLOWANCE.rerolls; i++) {
      const before = offered();
      sendCommand(REROLL);
      expect(offered().filter((id) => before.includes(id))).toEqual([]);
    }
    const last = offered();
    sendCommand(REROLL);
    expect([game.rerolls, offered()]).toEqual([0, last]);
  });

  it('can have a card banished for good, while banishes last', () => {
    const [first, second, third] = offered();
    sendCommand(BANISH, 1);
    expect(offered()).toEqual([first, expect.any(String), third]);
    expect(new Set([...offered(), second]).size).toBe(4);
    expect(dealable('level')).not.toContain(second);
    for (let i = 0; i < 9; i++) sendCommand(BANISH, 0);
    expect([game.banishes, game.banished.size]).toEqual([0, ALLOWANCE.banishes]);
  });
});

describe('a deck that has run dry', () => {
  beforeEach(() => {
    begin();
    game.banished = new Set([...idsOf(WEAPONS), ...idsOf(STAT_CARDS)]);
  });

  it('fills the hand with supplies, after what is left', () => {
    game.banished.delete('rail');
    levelUp();
    expect(choices().offers.map(({ type }) => type)).toEqual(['weapon', 'supply', 'supply']);
    sendCommand(BANISH, 0);
    expect(offered().sort()).toEqual(idsOf(SUPPLIES).sort());
  });

  it('takes no reroll or banish that could change nothing', () => {
    game.banished.delete('rail');
    levelUp();
    sendCommand(REROLL);
    sendCommand(BANISH, 1);
    expect(game).toMatchObject({ ...ALLOWANCE, phase: 'levelup' });
  });

  it('offers supplies in place of artifacts that are all held', () => {
    for (const id of idsOf(ARTIFACTS)) take('artifact', id);
    expect(dealable('artifactBox')).toEqual(new Set(idsOf(SUPPLIES)));
  });
});

describe('a command', () => {
  const CARD_COMMANDS = [PICK_CARD, REROLL, BANISH];
  const ALL = [...CARD_COMMANDS, ANSWER_REVIVE];
  const fall = (deathDefiance: number) => {
    Object.assign(ship, { hp: 0, deathDefiance });
    step();
  };

  it.each([
    ['playing', step, ALL],
    ['paused', () => setPaused(true), ALL],
    ['menu', endGame, ALL],
    ['levelup', levelUp, [ANSWER_REVIVE]],
    ['revive', () => fall(1), CARD_COMMANDS],
    ['dead', () => fall(0), ALL],
  ])('does nothing out of turn, in the phase %s', (phase, enter, names) => {
    begin();
    enter();
    const before = hashState();
    for (const name of names) for (const value of [0, 1]) sendCommand(name, value);
    expect([game.phase, hashState()]).toEqual([phase, before]);
  });

  it('does nothing with an unknown name, or a place that holds no card', () => {
    begin();
    levelUp();
    const before = hashState();
    for (const name of ['warp', '__proto__']) sendCommand(name);
    for (const name of [PICK_CARD, BANISH])
      for (const value of [-1, 3, 0.5, NaN]) sendCommand(name, value);
    expect([game.phase, hashState()]).toEqual(['levelup', before]);
  });
});
