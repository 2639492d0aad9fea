import { expect } from 'vitest';
import { FORKS } from '../../src/content/index.ts';
import { angleDiff, dist, game, ship, world } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { ramStrength } from '../../src/game/combat/contact.ts';
import { addDust, takeDust } from '../../src/game/dust/banks.ts';
import { volleyOf } from '../../src/game/weapons/firing.ts';
import {
  clump,
  dealtBy,
  fireOnce,
  flyRound,
  flyStraight,
  hurtCount,
  igniteLoop,
  plated,
  shootAtShip,
} from './armoury.ts';
import {
  arm,
  begin,
  bullets,
  buoy,
  describeEach,
  dummy,
  effects,
  hit,
  lost,
  moveTo,
  pin,
  placeRock,
  play,
  steer,
  step,
  sturdy,
  until,
} from './harness.ts';

/** What `scene` returns in a fresh run for each of `cases`. */
const inEach = <Case>(cases: Case[], scene: (each: Case) => number) =>
  cases.map((each) => (begin(), scene(each)));

/** How many times as much `scene` returns with true as with false. */
function gain(scene: (isSo: boolean) => number): number {
  const [without, within] = inEach([false, true], scene);
  expect(without).toBeGreaterThan(0);
  return within! / without!;
}

describeEach('each fork', idsOf(FORKS), {
  gatling: [
    'fires more rounds the faster the ship flies',
    () => {
      const rounds = (seconds: number) => {
        if (seconds > 0) flyStraight(seconds, seconds > 1);
        dummy(ship.x + 100, 400);
        fireOnce('gatling');
        return bullets().length;
      };
      expect(inEach([0, 1, 1.5], rounds)).toEqual([1, 2, 3]);
    },
  ],
  splitter: [
    'splits on a hit, and the halves fly to either side',
    () => {
      const [first, behind] = [dummy(200, 0), dummy(350, 0)];
      const sides = [dummy(335, 65), dummy(335, -65)];
      const { damage } = fireOnce('splitter');
      play(0.6);
      expect([first, ...sides, behind].map(lost)).toEqual([
        damage,
        0.75 * damage,
        0.75 * damage,
        0,
      ]);
    },
  ],
  broadside: [
    'fires off both flanks, and not ahead',
    () => {
      const [flanks, bow] = [[dummy(0, 200), dummy(0, -200)], dummy(150, 0)];
      fireOnce('broadside');
      play(0.5);
      expect([hurtCount(flanks), lost(bow)]).toEqual([2, 0]);
    },
  ],
  kickback: [
    'fires astern, and kicks the ship to ramming speed with no heat',
    () => {
      flyStraight(1);
      const [astern, bow] = [dummy(ship.x - 80, 0), dummy(ship.x + 300, 60)];
      fireOnce('kickback');
      expect([ramStrength(ship) > 0, ship.heat]).toEqual([true, 0]);
      play(0.4);
      expect([lost(astern) > 0, lost(bow)]).toEqual([true, 0]);
    },
  ],
  driver: [
    'triples and cracks armour after a straight run',
    () => {
      const armour: number[] = [];
      const dealt = (hasRunUp: boolean) => {
        if (hasRunUp) flyStraight(2);
        const [bare, armoured] = [dummy(ship.x + 400, 0), plated(ship.x + 500, 0)];
        fireOnce('driver');
        armour.push(armoured.armour);
        return lost(bare);
      };
      expect([gain(dealt), armour]).toEqual([3, [0.9, 0]]);
    },
  ],
  garrote: [
    'lies across the crowd’s path, and cuts what comes to it later',
    () => {
      const crowd = dummy(400, 0);
      fireOnce('garrote');
      play(1);
      const crossing = dummy(bullets()[0]!.x, 120);
      play(0.3);
      expect([lost(crowd), lost(crossing) > 0]).toEqual([0, true]);
    },
  ],
  hornets: [
    'wait beside the ship, and a boost looses them all for double',
    () => {
      arm('hornets', 3);
      play(3);
      const { count, damage } = volleyOf('hornets', 3);
      expect(bullets().filter((each) => dist(each, ship) < 100)).toHaveLength(count);
      ship.weapons[0]!.cooldown = Infinity;
      const target = dummy(400, 200);
      play(0.5);
      expect(lost(target)).toBe(0);
      flyStraight(0.1, true);
      flyStraight(1.4);
      expect(lost(target)).toBe(2 * count * damage);
    },
  ],
  limpet: [
    'sticks and bursts late, or at once for triple under a ram',
    () => {
      const dealt = (isRammed: boolean) => {
        dummy(300, 0);
        fireOnce('limpet');
        play(0.8);
        expect(dealtBy('seeker')).toBe(0);
        if (isRammed) steer(1, 0, true);
        until(() => dealtBy('seeker') > 0, 2);
        return dealtBy('seeker');
      };
      expect(gain(dealt)).toBe(3);
    },
  ],
  leash: [
    'shocks what lies along it, harder when stretched, and then snaps',
    () => {
      const target = dummy(100, 0);
      fireOnce('leash');
      const slack = lost(target);
      moveTo({ x: -300, y: 0 });
      const between = dummy(-100, 0);
      until(() => lost(between) > 0, 0.3);
      expect(lost(between)).toBeGreaterThan(1.5 * slack);
      moveTo({ x: -400, y: 0 });
      step();
      expect(bullets()).toEqual([]);
    },
  ],
  livewire: [
    'strikes from the wake, far from the ship',
    () => {
      flyStraight(2.5);
      const [beside, ahead] = [dummy(ship.x - 450, 80), dummy(ship.x + 450, 80)];
      const { damage } = fireOnce('livewire');
      expect([lost(beside), lost(ahead)]).toEqual([damage, 0]);
    },
  ],
  lens: [
    'finds the toughest behind a rock, and in time cracks its armour',
    () => {
      placeRock(200, 0, 80);
      const [tough, weak] = [plated(420, 0), Object.assign(dummy(0, 200), { hp: 50, hpMax: 50 })];
      arm('lens', 3);
      until(() => lost(tough) > 0, 1.5);
      expect(until(() => tough.armour === 0, 2)).toBeGreaterThan(1);
      expect(lost(weak)).toBe(0);
    },
  ],
  joust: [
    'points ahead, and is longer at speed',
    () => {
      const reach = (boost: boolean) => {
        arm('joust', 3);
        flyStraight(1.2, boost);
        const [target, abeam] = [dummy(ship.x + 600, 0), dummy(ship.x, 100)];
        until(() => lost(target) > 0);
        expect(lost(abeam)).toBe(0);
        return dist(ship, target);
      };
      expect(gain(reach)).toBeGreaterThan(1.5);
    },
  ],
  riptide: [
    'drags enemies together ahead of the ship, stunned',
    () => {
      const pair = [buoy(200, -170), buoy(200, 170)] as const;
      const active = pin(sturdy('mite', 330, 0));
      fireOnce('riptide');
      play(0.6);
      expect([dist(...pair) < 140, active.stunTimer > 0]).toEqual([true, true]);
    },
  ],
  parry: [
    'sends a shot back at whoever fired it',
    () => {
      const gunner = shootAtShip(330, 0);
      const { damage } = fireOnce('parry');
      play(1.5);
      expect([lost(gunner), game.damageTaken]).toEqual([2 * damage, 0]);
    },
  ],
  firedamp: [
    'chains its blasts through thick dust only',
    () => {
      const blasts = (isDusty: boolean) => {
        (isDusty ? addDust : takeDust)({ x: 600, y: 0 }, 500);
        dummy(400, 0);
        fireOnce('firedamp');
        play(1.3);
        return effects('explosion').length;
      };
      expect(gain(blasts)).toBe(1 + volleyOf('firedamp', 3).pierce);
    },
  ],
  mortar: [
    'lands where the ship was, and stuns',
    () => {
      const follower = pin(sturdy('mite', -80, 0));
      const { damage } = fireOnce('mortar');
      flyStraight(1);
      expect(lost(follower)).toBe(0);
      play(0.2);
      expect([lost(follower), follower.stunTimer > 0, ship.x > 200]).toEqual([damage, true, true]);
    },
  ],
  cryo: [
    'freezes, and what dies frozen shatters on its neighbours',
    () => {
      const frozen = pin(sturdy('mite', 60, 0));
      const { damage } = fireOnce('cryo');
      play(0.5);
      expect(frozen.stunTimer).toBeGreaterThan(0);
      const neighbour = dummy(90, 30);
      hit(frozen, 1e9);
      play(0.1);
      expect(lost(neighbour)).toBe(3 * damage);
    },
  ],
  brand: [
    'burns round its host, and leaps on when that dies',
    () => {
      const host = dummy(300, 0);
      fireOnce('brand');
      play(0.5);
      const [near, far] = [dummy(340, 0), dummy(300, 170)];
      play(0.4);
      expect([lost(near) > 0, lost(far)]).toEqual([true, 0]);
      for (const enemy of [host, near]) hit(enemy, 1e9);
      until(() => lost(far) > 0, 0.5);
    },
  ],
  charges: [
    'bursts once on contact, and again for triple when a loop ignites',
    () => {
      const { damage } = fireOnce('charges');
      dummy(0, -48);
      play(1);
      expect(dealtBy('mines')).toBe(damage);
      igniteLoop();
      step();
      expect([dealtBy('mines'), bullets()]).toEqual([4 * damage, []]);
    },
  ],
  caltrops: [
    'lie astern, and each pins one enemy',
    () => {
      const { count, damage } = fireOnce('caltrops');
      play(1.5);
      expect(bullets().filter(({ x }) => x < 0)).toHaveLength(count);
      const furthest = bullets().toSorted((a, b) => dist(b, ship) - dist(a, ship))[0]!;
      const pursuer = sturdy('mite', furthest.x, furthest.y);
      step();
      expect([lost(pursuer), pursuer.stunTimer > 1]).toEqual([
        (count - bullets().length) * damage,
        true,
      ]);
    },
  ],
  centrifuge: [
    'swings out in a turn',
    () => {
      const orbit = (isTurning: boolean) => {
        arm('centrifuge', 3);
        if (isTurning) flyRound(() => game.time > 2);
        else flyStraight(2);
        return dist(bullets()[0]!, ship);
      };
      expect(gain(orbit)).toBeCloseTo(2.2, 1);
    },
  ],
  plough: [
    'throws enemies aside, and stops shots from ahead',
    () => {
      const [left, right] = [buoy(60, -30), buoy(60, 30)];
      shootAtShip(300, 0);
      arm('plough', 3);
      play(1.6);
      expect([left.y < -80, right.y > 80, game.damageTaken, world.enemyBullets]).toEqual([
        true,
        true,
        0,
        [],
      ]);
    },
  ],
  firewall: [
    'holds back a pursuer',
    () => {
      arm('firewall', 3);
      flyStraight(1.6);
      const pursuer = sturdy('mite', 250, -90);
      steer(0, 0);
      moveTo({ x: 250, y: 150 });
      play(1.5);
      expect([pursuer.y < 0, lost(pursuer) > 0]).toEqual([true, true]);
    },
  ],
  powder: [
    'lies until a boost lights it, and deals a quarter if none does',
    () => {
      const dealt = (isLit: boolean) => {
        fireOnce('powder');
        const target = dummy(-60, 0);
        flyStraight(1);
        expect(lost(target)).toBe(0);
        steer(1, 0, isLit);
        until(() => lost(target) > 0, isLit ? 0.3 : 2.1);
        return lost(target);
      };
      expect(gain(dealt)).toBe(4);
    },
  ],
  hammer: [
    'whirls by itself, and a boost hurls it to crack armour',
    () => {
      const [near, far] = [plated(0, -110), plated(-450, 0)];
      arm('hammer', 3);
      play(2.7);
      expect([lost(near) > 0, near.armour, lost(far)]).toEqual([true, 0.9, 0]);
      hit(near, 1e9);
      flyStraight(0.7, true);
      expect([lost(far), far.armour]).toEqual([3 * volleyOf('hammer', 3).damage, 0]);
    },
  ],
  lash: [
    'cuts along its length, and hardest at its tip',
    () => {
      arm('lash', 3);
      flyStraight(2);
      const { area, damage } = volleyOf('lash', 3);
      const [root, tip] = [dummy(ship.x - 60, 20), dummy(ship.x - area, 20)];
      step();
      expect([lost(root) > 0, lost(root) < 2 * damage, lost(tip)]).toEqual([
        true,
        true,
        3 * damage,
      ]);
    },
  ],
  skipper: [
    'skips more often when it is thrown faster',
    () => {
      const skips = (seconds: number) => {
        if (seconds > 0) flyStraight(seconds, true);
        dummy(ship.x + 200, 400);
        fireOnce('skipper');
        until(() => bullets().length === 0);
        return effects('explosion').length;
      };
      expect(inEach([0, 1], skips)).toEqual([1, 4]);
    },
  ],
  spar: [
    'rides the bow until it touches, and deals triple in a ram',
    () => {
      const dealt = (boost: boolean) => {
        fireOnce('spar');
        const target = dummy(600, 0);
        steer(1, 0, boost);
        until(() => lost(target) > 0);
        expect(dist(ship, target)).toBeLessThan(160);
        return dealtBy('torpedo');
      };
      expect(gain(dealt)).toBe(3);
    },
  ],
  blowoff: [
    'vents heat into a cloud, which then scalds three times as much',
    () => {
      const dealt = (isHot: boolean) => {
        const target = dummy(80, 0);
        ship.coolRate = 0;
        ship.heat = isHot ? 50 : 0;
        fireOnce('blowoff');
        expect(ship.heat).toBe(isHot ? 35 : 0);
        play(1);
        return lost(target);
      };
      expect(gain(dealt)).toBeCloseTo(3);
    },
  ],
  slag: [
    'throws to the outside of a turn, and more when hot',
    () => {
      flyRound(() => game.time > 1.5);
      dummy(ship.x, ship.y - 150);
      ship.coolRate = 0;
      ship.heat = 45;
      const { count } = fireOnce('slag');
      const sides = bullets().map((drop) => Math.sign(angleDiff(ship.angle, drop.angle)));
      expect(sides).toEqual(Array.from({ length: count + 2 }, () => -1));
      play(0.6);
      const { x, y } = bullets()[0]!;
      const wader = dummy(x, y);
      until(() => lost(wader) > 0, 0.3);
    },
  ],
  accretion: [
    'gathers grains faster in thick dust, and spends them on a touch',
    () => {
      const grains = (isDusty: boolean) => {
        (isDusty ? addDust : takeDust)(ship, 200);
        arm('accretion', 3);
        play(1);
        return bullets().length;
      };
      expect(gain(grains)).toBe(3);
      ship.weapons[0]!.cooldown = Infinity;
      const held = bullets().length;
      const target = dummy(160, 0, 'brood');
      until(() => lost(target) > 0, 3);
      expect(bullets().length).toBeLessThan(held);
    },
  ],
  elmo: [
    'strikes those in thick dust, rather than the nearest',
    () => {
      takeDust(ship, 250);
      addDust({ x: 420, y: 0 }, 110);
      const [inDust, near] = [clump(420, 0), dummy(80, 0)];
      fireOnce('elmo');
      expect([hurtCount(inDust), lost(near)]).toEqual([9, 0]);
    },
  ],
});
