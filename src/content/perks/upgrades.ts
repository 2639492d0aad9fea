import type { StatCardDef } from '../../game/catalog/perk.ts';
import { addFlat, addShare } from './kit.ts';

/** The stat cards that have no price. */
export const UPGRADES = {
  overcharge: {
    name: 'Overcharge',
    description: 'Guns, rams and loops all hit harder.',
    themes: ['guns', 'ram', 'loop'],
    changes: [addShare('damageMult', 0.28)],
  },
  autoloader: {
    name: 'Autoloader',
    description: 'Every gun fires sooner.',
    themes: ['guns'],
    changes: [addShare('fireRateMult', 0.25)],
  },
  resonator: {
    name: 'Resonator',
    description: 'Blasts and the fire of a loop spread further.',
    themes: ['blast', 'loop'],
    changes: [addShare('areaMult', 0.2), addShare('loopReach', 0.12)],
  },
  ionDrive: {
    name: 'Ion Drive',
    description: 'Fly faster, which makes rams harder and loops larger.',
    themes: ['ram', 'loop'],
    changes: [addShare('maxSpeed', 0.1)],
  },
  coolant: {
    name: 'Coolant Loop',
    description: 'Heat drains away sooner between boosts.',
    themes: ['heat', 'ram'],
    changes: [addShare('coolRate', 0.45)],
  },
  prow: {
    name: 'Hardened Prow',
    description: 'Rams sweep wider, and their victims strike more others.',
    themes: ['ram'],
    changes: [addShare('meleeMult', 0.6), addFlat('ramChain', 2)],
  },
  plating: {
    name: 'Hull Plating',
    description: 'More hull, fitted whole.',
    themes: ['defence'],
    changes: [addFlat('hpMax', 60)],
  },
  capacitor: {
    name: 'Capacitor',
    description: 'The shield soaks up more before it breaks.',
    themes: ['defence'],
    changes: [addFlat('shieldMax', 35)],
  },
  tractor: {
    name: 'Tractor Field',
    description: 'Draws in crystals, and dust to feed your loops.',
    themes: ['loop', 'growth'],
    changes: [addShare('loopPower', 0.45), addShare('magnetRange', 0.4)],
  },
  charm: {
    name: 'Lucky Charm',
    description: 'Rarer cards, and more drops.',
    themes: ['growth'],
    changes: [addFlat('luck', 0.3)],
  },
  siphon: {
    name: 'Siphon',
    description: 'Damage dealt mends the hull, a little each second at most.',
    themes: ['defence'],
    changes: [addFlat('lifeSteal', 0.004)],
  },
  archive: {
    name: 'Archive',
    description: 'Crystals and streaks are worth more.',
    themes: ['growth'],
    changes: [addShare('xpGainMult', 0.3)],
  },
  nanites: {
    name: 'Nanites',
    description: 'The hull mends itself.',
    themes: ['defence'],
    changes: [addFlat('hpRegen', 0.7)],
  },
  rangefinder: {
    name: 'Rangefinder',
    description: 'Some hits are critical, and do double damage.',
    themes: ['range', 'guns'],
    changes: [addFlat('critChance', 0.18)],
  },
  relay: {
    name: 'Quick Relay',
    description: 'The shield starts to recover sooner.',
    themes: ['defence'],
    changes: [addShare('shieldRegenDelay', -0.11)],
  },
  insulation: {
    name: 'Insulation',
    description: 'The boost takes less heat to light, and to hold.',
    themes: ['heat', 'ram'],
    changes: [addShare('heatRate', -0.11), addShare('boostCost', -0.11)],
  },
} satisfies Record<string, StatCardDef>;
