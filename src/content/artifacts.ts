import { game, repair, ship, type SignalContext } from '../engine/index.ts';
import type { ArtifactDef } from '../game/catalog/rows.ts';
import { damageArea, ignite } from '../game/combat/harm-enemy.ts';
import { attractXp, blast, disrupt, scaled } from '../game/combat/powers.ts';
import { grantBuff, grantStarPower, modifyShip } from '../game/ship/buffs.ts';
import { chainLightning } from '../game/weapons/lightning.ts';

const isRamKill = ({ str1: killer }: SignalContext): boolean => killer === 'ram';

const TABLE = {
  kineticCore: {
    name: 'Kinetic Core',
    description: 'A heavy ram sets off a blast. Once in 0.6 s.',
    on: 'ram',
    when: ({ num1: strength }) => strength === 3,
    cooldown: 0.6,
    act: (_, id) => blast(id, ship, 130, 30, 0xffd9a0),
  },
  heatSink: {
    name: 'Heat Sink',
    description: 'Each kill by ramming vents 2 heat.',
    on: 'enemy_killed',
    when: isRamKill,
    act: () => void (ship.heat = Math.max(0, ship.heat - 2)),
  },
  scrapEater: {
    name: 'Scrap Eater',
    description: 'Each kill by ramming restores 1 shield.',
    on: 'enemy_killed',
    when: isRamKill,
    act: () => void (ship.shield = Math.min(ship.shieldMax, ship.shield + 1)),
  },
  meltdown: {
    name: 'Meltdown',
    description: 'A stall blows up everything round the ship.',
    on: 'ship_stalled',
    act: (_, id) => blast(id, ship, 340, 90, 0xff9040),
  },
  bypassValve: {
    name: 'Bypass Valve',
    description: 'A stall ends at once, with no heat left. Once in 20 s.',
    on: 'ship_stalled',
    cooldown: 20,
    act() {
      ship.heat = 0;
      ship.stalled = false;
    },
  },
  hairTrigger: {
    name: 'Hair Trigger',
    description: 'Starting a boost adds 40% to fire rate for 2 s. Once in 4 s.',
    on: 'boost_started',
    cooldown: 4,
    act: () => grantBuff('Hair Trigger', { stat: 'fireRateMult', mode: 'percent', value: 0.4 }, 2),
  },
  ramScoop: {
    name: 'Ram Scoop',
    description: 'While boosting, crystals come from four times as far.',
    on: 'step',
    when: () => ship.boosting,
    act: () => attractXp(4 * ship.magnetRange),
  },
  redline: {
    name: 'Redline',
    description: 'Above 60 heat, enemies near the ship catch fire.',
    on: 'step',
    when: () => ship.heat > 60,
    cooldown: 1,
    act(_, id) {
      for (const enemy of damageArea(ship, 200, { source: id, damage: scaled(2), knockBack: 0 }))
        ignite(enemy, scaled(8), id);
    },
  },
  powderKeg: {
    name: 'Powder Keg',
    description: 'Every 12th kill explodes.',
    on: 'enemy_killed',
    every: 12,
    when: ({ str1: killer }) => killer !== 'powderKeg',
    act: ({ num1: x, num2: y }, id) => blast(id, { x, y }, 80, 14, 0xffb050),
  },
  bloodRush: {
    name: 'Blood Rush',
    description: 'A streak milestone adds 20% to damage for 15 s, up to three times.',
    on: 'streak',
    act: () =>
      grantBuff(
        'Blood Rush',
        { stat: 'damageMult', mode: 'percent', value: 0.2, maxStacks: 3 },
        15,
      ),
  },
  loadedDice: {
    name: 'Loaded Dice',
    description: 'A streak milestone doubles luck for 25 s.',
    on: 'streak',
    act: () => grantBuff('Loaded Dice', { stat: 'luckMult', mode: 'percent', value: 1 }, 25),
  },
  glassEcho: {
    name: 'Glass Echo',
    description: 'When the shield breaks, nearby enemies are stunned and their shots vanish.',
    on: 'shield_broken',
    act: (_, id) => disrupt(id, 380, 2),
  },
  reactiveArmour: {
    name: 'Reactive Armour',
    description: 'A hit on the hull blasts whatever is near. Once a second.',
    on: 'hull_hit',
    cooldown: 1,
    act: (_, id) => blast(id, ship, 170, 45, 0xffe0b0),
  },
  lastLight: {
    name: 'Last Light',
    description:
      'A hit that leaves under a third of the hull grants 5 s of Star Power. Once a minute.',
    on: 'hull_hit',
    when: () => ship.hp > 0 && ship.hp < ship.hpMax / 3,
    cooldown: 60,
    act: () => grantStarPower(5),
  },
  fieldManual: {
    name: 'Field Manual',
    description: 'Each level mends a fifth of the hull.',
    on: 'level_up',
    act: () => repair(ship, ship.hpMax / 5),
  },
  secondThoughts: {
    name: 'Second Thoughts',
    description: 'Levels 3, 6, 9 and so on each give a reroll.',
    on: 'level_up',
    when: () => game.level % 3 === 0,
    act: () => void (game.rerolls += 1),
  },
  echoChamber: {
    name: 'Echo Chamber',
    description: 'Every 7th volley reloads at once.',
    on: 'weapon_fired',
    every: 7,
    act: ({ str1: weapon }) => void (ship.weapons.find(({ id }) => id === weapon)!.cooldown = 0),
  },
  gyroscope: {
    name: 'Gyroscope',
    description: 'After striking a rock, the ship turns at once and does not drift for 12 s.',
    on: 'rock_hit',
    act: () => grantBuff('Gyroscope', { stat: 'superHandling', mode: 'set', value: 1 }, 12),
  },
  trophyRack: {
    name: 'Trophy Rack',
    description: 'Each elite killed adds 3% to damage for good.',
    on: 'elite_killed',
    act: (_, id) => modifyShip(id, { stat: 'damageMult', mode: 'percent', value: 0.03 }),
  },
  staticLattice: {
    name: 'Static Lattice',
    description: 'Every 10th crystal throws lightning through nine enemies.',
    on: 'xp_collected',
    every: 10,
    act: (_, id) =>
      chainLightning(
        { weapon: 'arc', damage: scaled(16), pierce: 8, area: 160, count: 1, interval: 0 },
        id,
      ),
  },
} satisfies Record<string, ArtifactDef>;

/** The id of an artifact. */
export type ArtifactId = keyof typeof TABLE;

/** Every artifact. */
export const ARTIFACTS: Record<ArtifactId, ArtifactDef> = TABLE;
