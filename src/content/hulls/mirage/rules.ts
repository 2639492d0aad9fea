import { CFG, game, placeAt, type Point, pointInCircle, ship } from '../../../engine/index.ts';
import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { scaled } from '../../../game/combat/powers.ts';
import { startWave } from '../../../game/combat/waves.ts';
import { type WakePoint, wakePoints } from '../../../game/dust/wake.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';

/** The seconds that it jumps back, and the heat with which it arrives, still stalled. */
const JUMP = { seconds: 0.6, heat: 45 };
const BLAST = { reach: 340, damage: 75, knockBack: 500 };

function canReturnTo(point: WakePoint): boolean {
  const wall = game.sealedArena && game.bossArena;
  const isWalledOff = wall && !pointInCircle(point, wall, wall.radius - ship.radius);
  return game.time - point.time <= JUMP.seconds && !isWalledOff;
}

/** Where a stall would put the ship now, if it has a wake to go back along. */
export const refuge = (): Point | undefined => wakePoints().find(canReturnTo);

function vanish(): void {
  const { x, y } = ship;
  const damage = scaled(BLAST.damage) * ship.meleeMult;
  const hit = { source: 'ram', damage, knockBack: BLAST.knockBack, cracks: true };
  startWave({ x, y, reach: BLAST.reach * ship.areaMult, hit });
  showHullRule(ship, 60);
  const back = refuge() ?? ship;
  placeAt(ship, back.x, back.y);
  ship.vx = ship.vy = 0;
  ship.heat = JUMP.heat;
  ship.spawnIntroTimer = CFG.spawnIntro;
}

export const mirage: HullDef = {
  order: 8,
  name: 'Mirage',
  description: 'It turns on a coin, slides a long way, and is built to be run too hot.',
  rule: 'A stall sets off a blast, and jumps you back along your wake.',
  color: 0xff6fd8,
  sound: hullVoice(
    0.5,
    { wave: 'sine', hz: 180, toHz: 1760, gain: 0.18, seconds: 0.22, attack: 0.14 },
    {
      wave: 'triangle',
      hz: 1760,
      semitones: [0, -5, -12],
      step: 0.07,
      gain: 0.07,
      seconds: 0.25,
      delay: 0.18,
    },
    { filter: 'lowpass', hz: 1600, toHz: 150, gain: 0.4, seconds: 0.5 },
  ),
  weapon: 'arc',
  light: 'glow',
  polygon: [30, 0, -12, 24, -28, 15, -28, -15, -12, -24],
  nozzles: nozzlePair(-27, 13),
  stats: {
    radius: 14,
    thrust: 1650,
    maxSpeed: 270,
    turnSpeed: 18,
    grip: 2.9,
    drag: 1.45,
    heatRate: 42,
    coolRate: 24,
    hpMax: 110,
    shieldMax: 20,
    meleeMult: 1.2,
  },
  on: { ship_stalled: vanish },
};
