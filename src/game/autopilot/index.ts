import {
  type CardOffer,
  cos,
  dist,
  enemyGrid,
  game,
  hasExclusiveState,
  type InputSource,
  magnitude,
  RARITIES,
  sendCommand,
  setSteering,
  ship,
  sin,
} from '../../engine/index.ts';
import { PICK_CARD } from '../cards/choice.ts';
import { ANSWER_REVIVE } from '../combat/ship-death.ts';
import { PICK_MISSION } from '../run/sector.ts';
import { choices } from '../state.ts';
import { chooseErrand, isRacing, seek } from './errands.ts';
import { avoidEnemies, avoidObstacles, dodge } from './hazards.ts';
import { pullByEnemies, urge } from './urge.ts';

/** How one autopilot differs from another. */
interface Temperament {
  /** How much it wants a card. */
  worth: (offer: CardOffer) => number;
  /** It starts a ramming run only when cooler than this. */
  coolEnough: number;
  /** How hard a ramming run bends toward the thick of the crowd. */
  bloodlust: number;
}

/** It lets go of the boost at this heat, short of a stall. */
const TOO_HOT = 90;
/** With `count` enemies within `radius` it would rather plough through than back off. */
const CROWD = { count: 7, radius: 420 };
/** It eases off within this distance of a place where it must stay. */
const ARRIVAL = 200;

/** The cards and artifacts of a ramming build. */
const FOR_RAMMING = new Set([
  'prow',
  'coolant',
  'insulation',
  'plating',
  'capacitor',
  'nanites',
  'kineticCore',
  'heatSink',
  'scrapEater',
  'ramScoop',
  'bypassValve',
]);

/** Holds its course with a slow weave, which also gives it somewhere to go when nothing else does. */
function cruise(strength: number): void {
  const speed = magnitude(ship.vx, ship.vy);
  const x = speed > 1 ? ship.vx / speed : cos(ship.angle);
  const y = speed > 1 ? ship.vy / speed : sin(ship.angle);
  const weave = 0.3 * sin(game.time * 1.7);
  urge.x += (x - y * weave) * strength;
  urge.y += (y + x * weave) * strength;
}

function decide({ worth }: Temperament): void {
  if (game.revivePrompt) return sendCommand(ANSWER_REVIVE, 1);
  if (game.phase === 'briefing') return sendCommand(PICK_MISSION, 0);
  const worths = choices().offers.map(worth);
  sendCommand(PICK_CARD, worths.indexOf(Math.max(...worths)));
}

function createAutopilot(temperament: Temperament): InputSource {
  return {
    sample(input) {
      const errand = chooseErrand();
      const isArriving = errand?.task === 'stay' && dist(ship, errand) < errand.radius + ARRIVAL;
      const crowd = enemyGrid.countNear(ship.x, ship.y, CROWD.radius);
      const isCrowded = crowd >= CROWD.count;
      const lure = temperament.bloodlust / Math.max(1, crowd);
      const canBoost =
        !ship.stalled && ship.heat < (ship.boosting ? TOO_HOT : temperament.coolEnough);
      const isStar = hasExclusiveState(ship, 'starpower');
      input.boost = !isArriving && (isStar || (canBoost && (isCrowded || isRacing())));
      const isRamming = input.boost && !isRacing();

      urge.x = urge.y = 0;
      if (errand) seek(errand);
      cruise(isRamming ? 1.2 : isArriving ? 0 : 0.4);
      if (isRamming) pullByEnemies(CROWD.radius, lure, lure);
      else if (!input.boost && !isStar) avoidEnemies();
      dodge();
      avoidObstacles();
      setSteering(input, urge.x, urge.y);
    },
    decide: () => decide(temperament),
  };
}

function usualWorth({ type, rarity }: CardOffer): number {
  if (type === 'fusion') return Infinity;
  // An uncommon stat card is not worth a weapon level, but a rare one is.
  return type === 'weapon' ? 1.5 : RARITIES.indexOf(rarity);
}

/** Plays with a player's inputs only. It reads the run and never draws from its generator. */
export const AUTOPILOT = createAutopilot({ worth: usualWorth, coolEnough: 25, bloodlust: 0.6 });

/** An autopilot that fills its stat slots with what serves ramming, and goes for the crowd. */
export const RAMMER = createAutopilot({
  worth(offer) {
    if (FOR_RAMMING.has(offer.id)) return (offer.id === 'prow' ? 4 : 1) + usualWorth(offer);
    // Another stat card would take a slot that a ramming card needs.
    return offer.type === 'stat' ? -1 : usualWorth(offer);
  },
  coolEnough: 35,
  bloodlust: 0.8,
});
