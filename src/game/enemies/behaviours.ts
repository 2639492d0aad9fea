import { magnitude, randRange } from '../../engine/core/math/index.ts';
import { type Enemy, ship } from '../../engine/core/state/index.ts';
import { fireEnemyShot } from '../combat/enemy-shots.ts';
import type { EnemyDef } from '../content/enemies.ts';

/** One step of an enemy's mind: it sets the enemy's facing, velocity and action. */
type Behaviour = (enemy: Enemy, def: EnemyDef, distance: number) => void;

/** The charger's attack, in world units and seconds. The view forecasts it from these. */
export const CHARGE = { range: 380, windUp: 0.8, speed: 720, duration: 0.7, rest: 2.2 } as const;

/** The shooter's attack, likewise. */
export const SHOOT = {
  range: 520,
  standOff: 360,
  windUp: 0.55,
  shotSpeed: 250,
  rest: 2.8,
} as const;

/** The share of the gap that is closed each step: to the wanted velocity, and to facing the ship. */
const AGILITY = 0.06;
const TURN_EASE = 0.12;

function faceShip(enemy: Enemy, distance: number): void {
  const x = enemy.faceX + ((ship.x - enemy.x) / distance - enemy.faceX) * TURN_EASE;
  const y = enemy.faceY + ((ship.y - enemy.y) / distance - enemy.faceY) * TURN_EASE;
  // A slight bias, or an enemy with the ship dead astern would never begin to turn.
  const turnedX = x - y * 1e-3;
  const length = magnitude(turnedX, y);
  enemy.faceX = turnedX / length;
  enemy.faceY = y / length;
}

/** Eases toward a velocity given along and across the enemy's facing. Knock-back fades the same way. */
function fly(enemy: Enemy, forward: number, sideways = 0): void {
  const ahead = forward * Math.max(0, 1 - enemy.blocked);
  enemy.vx += (enemy.faceX * ahead - enemy.faceY * sideways - enemy.vx) * AGILITY;
  enemy.vy += (enemy.faceY * ahead + enemy.faceX * sideways - enemy.vy) * AGILITY;
}

function begin(enemy: Enemy, action: Enemy['action'], seconds: number): void {
  enemy.action = action;
  enemy.actionTimer = seconds;
}

/** A steady number in -1..1 for each enemy, so that a crowd does not move as one. */
function quirk(enemy: Enemy): number {
  return Math.imul(enemy.eid, 0x9e3779b1) / 0x8000_0000;
}

const swarm: Behaviour = (enemy, def, distance) => {
  faceShip(enemy, distance);
  fly(enemy, def.speed, def.speed * 0.35 * quirk(enemy));
};

const charge: Behaviour = (enemy, def, distance) => {
  const isDue = enemy.actionTimer === 0;
  switch (enemy.action) {
    case 'advance':
      swarm(enemy, def, distance);
      if (isDue && distance < CHARGE.range) begin(enemy, 'windUp', CHARGE.windUp);
      break;
    case 'windUp':
      fly(enemy, 0);
      if (isDue) begin(enemy, 'strike', CHARGE.duration);
      break;
    case 'strike':
      enemy.vx = enemy.faceX * (isDue ? def.speed : CHARGE.speed);
      enemy.vy = enemy.faceY * (isDue ? def.speed : CHARGE.speed);
      if (isDue) begin(enemy, 'advance', CHARGE.rest * randRange(1, 1.6));
      break;
  }
};

const shoot: Behaviour = (enemy, def, distance) => {
  faceShip(enemy, distance);
  const closing = Math.min(1, (distance - SHOOT.standOff) / 120);
  fly(enemy, def.speed * Math.max(-1, closing), def.speed * 0.5 * quirk(enemy));
  if (enemy.actionTimer > 0) return;
  if (enemy.action === 'windUp') {
    fireEnemyShot(enemy, SHOOT.shotSpeed, def.damage);
    begin(enemy, 'advance', SHOOT.rest * randRange(1, 1.4));
  } else if (distance < SHOOT.range) {
    begin(enemy, 'windUp', SHOOT.windUp);
  }
};

/** The behaviours that rows of the enemy table can name. */
export const BEHAVIOURS: Record<EnemyDef['behaviour'], Behaviour> = { swarm, charge, shoot };
