import { CFG, pointInCircle, ship, showEffect, SIM_DT } from '../../engine/index.ts';
import type { StatCardDef } from '../../game/catalog/perk.ts';
import { percent } from '../../game/catalog/wording.ts';
import { isRamming } from '../../game/combat/contact.ts';
import { grantBuff } from '../../game/ship/buffs.ts';
import { shipSpeed } from '../../game/ship/readings.ts';
import { addFlat, addShare, amplified, isShot } from './kit.ts';

type Trade = Omit<StatCardDef, 'description' | 'changes' | 'trade'> &
  Partial<Pick<StatCardDef, 'changes'>> &
  NonNullable<StatCardDef['trade']>;

function trade({ gain, cost, changes = [], ...card }: Trade): StatCardDef {
  return { ...card, changes, description: `${gain} ${cost}`, trade: { gain, cost } };
}

const RAMJET_DAMAGE = 3;
const FIREBRAND_REST = 3;
/** `below` is a share of top speed; `dugIn` and `moving` are factors on the rate of fire. */
const SIEGE = { below: 0.5, dugIn: 3, moving: 0.7 };
const POINT_BLANK = { within: 220, near: 2.5, far: 0.4 };
const OVERCLOCK_RATE = 3;
/** The boost is held at `heat`, just short of a stall, for `hull` a second. */
const BLOOD_FUEL = { heat: CFG.heat.max - 3, hull: 3 };

/** The stat cards that give one thing for another. */
export const TRADES = {
  ramjet: trade({
    name: 'Ramjet',
    gain: `Guns deal ×${RAMJET_DAMAGE} damage.`,
    cost: 'They fire only at ramming speed.',
    themes: ['guns', 'heat'],
    gunRate: () => Number(isRamming()),
    changeHit: (hit) => (isShot(hit) ? amplified(hit, RAMJET_DAMAGE) : hit),
  }),
  spearhead: trade({
    name: 'Spearhead',
    gain: 'Rams sweep far wider.',
    cost: 'Guns hold their fire while you boost.',
    themes: ['ram'],
    changes: [addShare('meleeMult', 2), addFlat('ramChain', 5)],
    gunRate: () => Number(!ship.boosting),
  }),
  firebrand: trade({
    name: 'Firebrand',
    gain: 'Loops burn far hotter.',
    cost: `Guns rest for ${FIREBRAND_REST} s after each.`,
    themes: ['loop'],
    changes: [addShare('loopPower', 1.5), addShare('loopReach', 0.35)],
    on: 'loop',
    act: () =>
      grantBuff('Guns resting', { stat: 'fireRateMult', mode: 'set', value: 0 }, FIREBRAND_REST),
  }),
  siegeMode: trade({
    name: 'Siege Mode',
    gain: `Under ${percent(SIEGE.below)} of top speed, guns fire ${SIEGE.dugIn} times as fast.`,
    cost: `Above it, ${percent(1 - SIEGE.moving)} slower.`,
    themes: ['range', 'guns'],
    gunRate: () => (shipSpeed() < SIEGE.below * ship.maxSpeed ? SIEGE.dugIn : SIEGE.moving),
  }),
  pointBlank: trade({
    name: 'Point Blank',
    gain: `Guns deal ×${POINT_BLANK.near} damage within ${POINT_BLANK.within} of the ship.`,
    cost: `Further off, ${percent(1 - POINT_BLANK.far)} less.`,
    themes: ['blast', 'fire'],
    changeHit(hit, enemy) {
      if (!isShot(hit)) return hit;
      const isNear = pointInCircle(enemy, ship, POINT_BLANK.within + enemy.radius);
      return amplified(hit, isNear ? POINT_BLANK.near : POINT_BLANK.far);
    },
  }),
  overclock: trade({
    name: 'Overclock',
    gain: `The hotter the ship, the faster the guns: up to ${OVERCLOCK_RATE} times.`,
    cost: 'The ship is slow to cool.',
    themes: ['heat', 'guns'],
    changes: [addShare('coolRate', -0.7)],
    gunRate: () => 1 + ((OVERCLOCK_RATE - 1) * ship.heat) / CFG.heat.max,
  }),
  bloodFuel: trade({
    name: 'Blood Fuel',
    gain: 'Boost for as long as you like, with no stall.',
    cost: `At full heat it burns ${BLOOD_FUEL.hull} hull a second.`,
    themes: ['ram', 'heat'],
    on: 'step',
    // It never takes the last of the hull: the ship stalls instead.
    when: () => ship.boosting && ship.heat > BLOOD_FUEL.heat && ship.hp > 1,
    act(_, id) {
      ship.heat = BLOOD_FUEL.heat;
      const whole = Math.floor(ship.hp);
      ship.hp -= BLOOD_FUEL.hull * SIM_DT;
      if (ship.hp < whole) showEffect('scrape', ship, ship.radius, 0xff7a5c, id);
    },
  }),
  longKeel: trade({
    name: 'Long Keel',
    gain: 'Fly far faster, and lay a longer wake.',
    cost: 'The ship turns like a barge.',
    themes: ['loop', 'ram'],
    changes: [
      addShare('maxSpeed', 0.35),
      addShare('wakeSeconds', 0.5),
      addShare('turnSpeed', -0.55),
    ],
  }),
} satisfies Record<string, StatCardDef>;
