import { game, repair, ship, Sig, type SignalContext, SIM_DT, VISION } from '../engine/index.ts';
import type { TwistDef } from '../game/catalog/twist.ts';
import { blast } from '../game/combat/powers.ts';
import { spinWheel } from '../game/progress/wheel.ts';
import { arrivals } from '../game/state.ts';

/** The longest waits for a stream of asteroids and for a comet, in a meteor shower. */
const SHOWER = { belt: 12, comet: 14 };
/** Hull lost each second, the share of it at which the leak stops, and what a ram mends. */
const LEAK = { rate: 1, floor: 0.25, perRam: 2 };

const TABLE = {
  eggshell: {
    name: 'Eggshell',
    description: 'Twice the damage, and a third of the hull.',
    terms: { score: 1.2 },
    hull: { damageMult: 2, hpMax: 1 / 3 },
  },
  blackout: {
    name: 'Blackout',
    description: 'The stars are out. You see what your lamps show.',
    terms: { score: 1.3 },
    on: 'step',
    act: () => void (game.vision.darkness = VISION.darkness),
  },
  blackIce: {
    name: 'Black Ice',
    description: 'The ship flies 15% faster, with next to no grip or brakes.',
    terms: { score: 1.15 },
    hull: { maxSpeed: 1.15, grip: 0.15, drag: 0.25 },
  },
  stampede: {
    name: 'Stampede',
    description: 'Enemies fly 30% faster, with 40% less health.',
    terms: { speed: 1.3, health: 0.6, score: 1.1 },
  },
  titans: {
    name: 'Titans',
    description: 'Half the swarm, with 50% more health, and elites twice as often.',
    terms: { spawnRate: 0.5, health: 1.5, elites: 2, score: 1.5 },
  },
  fastForward: {
    name: 'Fast Forward',
    description: 'The whole game runs 25% faster.',
    terms: { pace: 1.25, score: 1.3 },
  },
  hotRod: {
    name: 'Hot Rod',
    description: 'A held boost builds a third of the heat. Weapons fire at half the rate.',
    hull: { heatRate: 1 / 3, fireRateMult: 0.5 },
  },
  meteorShower: {
    name: 'Meteor Shower',
    description: `Asteroids stream past every ${SHOWER.belt} s, and a comet every ${SHOWER.comet}.`,
    on: 'step',
    act() {
      arrivals().beltTimer = Math.min(arrivals().beltTimer, SHOWER.belt);
      arrivals().cometTimer = Math.min(arrivals().cometTimer, SHOWER.comet);
    },
  },
  fireworks: {
    name: 'Fireworks',
    description: 'Twice a second a kill goes off like a bomb. Enemies have 25% more health.',
    terms: { health: 1.25 },
    on: 'enemy_killed',
    cooldown: 0.5,
    act: ({ num1: x, num2: y }) => blast('bomb', { x, y }, 130, 20, 0xffb050),
  },
  highRoller: {
    name: 'High Roller',
    description: 'The wheel of fortune spins every minute. Enemies hit 30% harder.',
    terms: { harm: 1.3 },
    on: 'step',
    cooldown: 60,
    act: spinWheel,
  },
  specialist: {
    name: 'Specialist',
    description: 'Only two weapon slots, and 60% more damage.',
    terms: { score: 1.1 },
    hull: { damageMult: 1.6 },
    start: () => void (game.weaponSlotMax = 2),
  },
  thirst: {
    name: 'Thirst',
    description: `The hull leaks ${LEAK.rate} a second, down to a quarter. Each enemy rammed mends ${LEAK.perRam}.`,
    terms: { score: 1.15 },
    start: () => Sig.on('ram', drink),
    on: 'step',
    when: () => ship.hp > ship.hpMax * LEAK.floor,
    act: () => void (ship.hp -= LEAK.rate * SIM_DT),
  },
} satisfies Record<string, TwistDef>;

function drink({ num2: victims }: SignalContext): void {
  repair(ship, LEAK.perRam * victims);
}

/** The id of a mutator. */
export type MutatorId = keyof typeof TABLE;

/** Every mutator. */
export const MUTATORS: Record<MutatorId, TwistDef> = TABLE;
