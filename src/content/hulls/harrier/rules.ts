import { angleDiff, clamp, defineState, ship, SIM_DT } from '../../../engine/index.ts';
import { type HullDef, nozzlePair } from '../../../game/catalog/rows.ts';
import { hullVoice } from '../../../game/catalog/voice.ts';
import { showHullRule } from '../../../game/ship/own-rules.ts';

/** After `seconds` under way with no turn faster than `turn` radians a second, its guns gain `bonus`. */
const RUN = { seconds: 1.5, turn: 1.2, bonus: 0.6 };

const gunRun = defineState('harrier', () => ({ lock: 0 }));

/** How steady its guns are, 0..1. */
export const gunLock = (): number => gunRun().lock;

function steadyGuns(): void {
  const turn = Math.abs(angleDiff(ship.prevAngle, ship.angle)) / SIM_DT;
  const before = gunLock();
  const isSteady = ship.throttle > 0.5 && turn <= RUN.turn;
  // A nudge of the stick costs a little of the lock, and a real turn all of it.
  gunRun().lock = clamp(before + ((isSteady ? 1 : -6) * SIM_DT) / RUN.seconds, 0, 1);
  if (before < 1 && gunLock() === 1) showHullRule(ship, 40);
}

export const harrier: HullDef = {
  order: 6,
  name: 'Harrier',
  description: 'A gunship, made for long runs. It bleeds speed in a turn.',
  rule: 'Flying straight steadies its guns, until they fire 60% faster.',
  color: 0xffe08a,
  sound: hullVoice(0.8, {
    wave: 'square',
    hz: 1175,
    semitones: [0, 0, 7],
    step: 0.06,
    gain: 0.1,
    seconds: 0.05,
  }),
  weapon: 'seeker',
  light: 'spot',
  polygon: [29, 7, 12, 25, -28, 24, -28, -24, 12, -25, 29, -7],
  nozzles: nozzlePair(-28, 18),
  stats: {
    radius: 18,
    thrust: 1100,
    maxSpeed: 240,
    turnSpeed: 8.5,
    grip: 6,
    accelCurve: 1.6,
    drag: 2.8,
    dragCurve: 0.35,
    movementBleed: 0.35,
    boostMult: 1.62,
    hpMax: 150,
    shieldMax: 65,
    meleeMult: 1.1,
  },
  on: { step: steadyGuns },
  gunRate: () => 1 + RUN.bonus * gunLock(),
};
