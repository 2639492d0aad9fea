import { expect } from 'vitest';
import { BIOMES, HULLS } from '../../src/content/index.ts';
import { dist, game, ship } from '../../src/engine/index.ts';
import { idsOf } from '../../src/game/catalog/table.ts';
import { ramStrength } from '../../src/game/combat/contact.ts';
import { liveWaves } from '../../src/game/combat/waves.ts';
import { addDust } from '../../src/game/dust/banks.ts';
import { currentAt } from '../../src/game/dust/current.ts';
import { dustAt } from '../../src/game/dust/field.ts';
import { wakePoints } from '../../src/game/dust/wake.ts';
import { clearDustAhead, lineUp, loopRound, richest } from './circling.ts';
import {
  arm,
  begin,
  beginIn,
  buoy,
  describeEach,
  dummy,
  effects,
  listen,
  lost,
  moveTo,
  placeRock,
  play,
  steer,
  step,
  until,
} from './harness.ts';

describeEach('each hull’s rule', idsOf(HULLS), {
  kestrel: [
    'refills its shield with a loop',
    () => {
      ship.shield = 0;
      ship.shieldRegenTimer = 100;
      loopRound(richest());
      expect(ship.shield).toBe(ship.shieldMax);
    },
  ],
  dart: [
    'vents heat by skimming a rock',
    () => {
      const heatAfterPassing = (gap: number): number => {
        begin('dart');
        placeRock(500, 100 + gap, 100);
        steer(1, 0, true);
        until(() => ship.x > 700);
        return ship.heat;
      };
      expect(heatAfterPassing(35)).toBeLessThan(heatAfterPassing(120) - 25);
    },
  ],
  anvil: [
    'slams when the boost is let go, further for each victim',
    () => {
      const slamsAfter = (victims: number): boolean[] => {
        begin('anvil');
        ship.ramChain = 0;
        for (let i = 0; i < victims; i++) buoy(350 + 25 * i, 0).hp = 1;
        steer(1, 0, true);
        until(() => ship.x > 700);
        const bystanders = [110, 230].map((y) => dummy(ship.x, y));
        steer(0, 0);
        ship.vx = 0;
        play(0.6);
        return bystanders.map((enemy) => lost(enemy) > 0);
      };
      expect([0, 1, 12].map(slamsAfter)).toEqual([
        [false, false],
        [true, false],
        [true, true],
      ]);
    },
  ],
  halo: [
    'lights thick dust by holding still, once',
    () => {
      begin('halo');
      moveTo(richest(-1));
      play(1.5);
      expect(game.loops).toBe(0);
      moveTo(richest());
      expect(until(() => game.loops > 0)).toBeCloseTo(1, 1);
      play(3);
      expect(game.loops).toBe(1);
    },
  ],
  manta: [
    'reaches ram speed in thick dust with no boost',
    () => {
      begin('manta');
      clearDustAhead();
      steer(1, 0);
      play(2, () => expect(ramStrength(ship)).toBe(0));
      lineUp(richest());
      steer(0.3, 1);
      until(() => ramStrength(ship) > 0, 1.5);
      expect(ship.heat).toBe(0);
    },
  ],
  harrier: [
    'fires 60% faster on a straight run than when it weaves',
    () => {
      const volleys = (weave: number): number => {
        begin('harrier');
        arm('pulse', 2);
        const target = buoy(0, 0);
        const fly = () => {
          steer(1, game.time % 1 < 0.5 ? weave : -weave);
          Object.assign(target, { x: ship.x + 200, y: ship.y });
        };
        play(2, fly);
        const fired = listen('weapon_fired');
        play(6, fly);
        return fired.length;
      };
      expect(volleys(0) / volleys(1)).toBeGreaterThan(1.35);
    },
  ],
  sickle: [
    'closes half a circle into a loop when the boost is let go',
    () => {
      const loopsIn = (hull: 'sickle' | 'kestrel'): number => {
        begin(hull);
        const { x, y } = richest();
        moveTo({ x: x - 100, y: y - 160 });
        for (const [dx, dy] of [
          [1, 0],
          [0, 1],
          [-1, 0],
        ] as const) {
          steer(dx, dy, true);
          play(0.6);
        }
        expect(game.loops).toBe(0);
        steer(-1, 0);
        step();
        return game.loops;
      };
      expect([loopsIn('sickle'), loopsIn('kestrel')]).toEqual([1, 0]);
    },
  ],
  mirage: [
    'answers a stall with a blast, and a jump back along its wake',
    () => {
      begin('mirage');
      steer(1, 0, true);
      const flown: number[] = [];
      until(() => flown.push(ship.x) && ship.stalled);
      expect(Math.abs(ship.x - flown.at(-37)!)).toBeLessThan(30);
      const bystander = dummy(flown.at(-2)! + 250, 0);
      steer(0, 0);
      expect(until(() => !ship.stalled)).toBeLessThan(1);
      expect([lost(bystander) > 0, effects('hullRule').length]).toEqual([true, 1]);
    },
  ],
});

/** How far the current carries a ship that is under way, but whose engines give nothing. */
function driftFor(seconds: number): { x: number; y: number } {
  const { x, y } = ship;
  ship.thrust = ship._base.thrust = 0;
  steer(1, 0);
  play(seconds);
  return { x: ship.x - x, y: ship.y - y };
}

describeEach('each biome’s rule', idsOf(BIOMES), {
  drift: [
    'carries a ship along the dust, but not one that is at rest or beside it',
    () => {
      beginIn('drift');
      const bank = richest(1, 60);
      moveTo(bank);
      play(0.5);
      expect(dist(ship, bank)).toBeLessThan(0.01);
      driftFor(3);
      expect(dist(ship, bank)).toBeGreaterThan(150);
      expect(dustAt(ship.x, ship.y)).toBeGreaterThan(0.5);
      const bare = richest(-1);
      expect(Math.hypot(...Object.values(currentAt(bare.x, bare.y)))).toBeLessThan(5);
    },
  ],
  cinder: [
    'spreads a big loop’s fire to other banks, which spread it no further',
    () => {
      beginIn('cinder');
      const ended = listen('wave_ended');
      addDust(ship, 2000);
      loopRound({ x: 0, y: 0 });
      steer(0, 0);
      until(() => liveWaves().length === 0);
      expect([game.loops, ended.length]).toEqual([1, 3]);
    },
  ],
  rime: [
    'keeps the wake for 10 s, in still space',
    () => {
      beginIn('rime');
      steer(1, 0);
      play(0.5);
      steer(0, 0);
      const [first] = wakePoints();
      until(() => wakePoints()[0] !== first);
      expect(game.time).toBeCloseTo(10, 0);
      expect(currentAt(ship.x, ship.y)).toEqual({ x: 0, y: 0 });
    },
  ],
  bloom: [
    'has a tide that turns, and mends the hull with burnt dust',
    () => {
      beginIn('bloom');
      ship.hp = 50;
      loopRound(richest());
      expect(ship.hp).toBeGreaterThan(53);
      moveTo({ x: 0, y: 0 });
      expect(driftFor(3).x).toBeGreaterThan(40);
      expect(driftFor(5).x).toBeLessThan(-100);
    },
  ],
});
