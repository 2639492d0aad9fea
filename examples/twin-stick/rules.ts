// Waves of foes in a walled arena. No ship is flown: the hero is one more solid body.

import * as engine from 'starwake/engine';
import { along, angle, atan2, dist, game, lerp, Physics, type Point } from 'starwake/engine';

export const ARENA = { x: 0, y: 0, radius: 520 };
export const WALLS = [0, 1, 2, 3, 4, 5].map((i) => along(ARENA, ((i + 0.5) * engine.TAU) / 6, 270));
const SHOT_STEP = 1100 * engine.SIM_DT;
const DRONE = { kind: 'drone' as const, radius: 17, speed: 175, health: 2, points: 10, hitAt: -1 };
const BRUTE = { kind: 'brute' as const, radius: 32, speed: 95, health: 14, points: 90, hitAt: -1 };
const fire = engine.defineButton('fire', { mouse: [0], pad: [7], touch: true });
const ram = engine.defineButton('ram', { keys: ['Space'], mouse: [2], pad: [6] });

type Foe = engine.Tumbler & (typeof DRONE | typeof BRUTE);
type Shot = Point & { heading: number };
export type Moment = Foe['kind'] | 'fired' | 'struck' | 'arrived' | 'hurt' | 'wave';

const bodyAt = ({ x, y }: Point): engine.Tumbler => ({
  ...engine.makeMover(x, y),
  radius: 18,
  angle: 0,
  spin: 0,
});
export const since = (time: number): number => game.time - time;

/** Registered, so each run starts it afresh, and a capture or a snapshot covers it. */
export const fight = engine.defineState('fight', () => ({
  hero: { ...bodyAt(ARENA), aim: 0, lives: 3, firedAt: -9, rammedAt: -9, hitAt: -9 },
  foes: [] as Foe[],
  shots: [] as Shot[],
  tally: { wave: 0, due: 0, score: 0 },
}));
/** What has happened since the page last looked. The rules never read it, so it is not state. */
export const moments: [Moment, Point][] = [];

/** Eases a body's velocity toward a speed on a heading. */
function drive(body: engine.Tumbler, heading: number, speed: number, grip: number): void {
  const { x, y } = along(ARENA, heading, speed);
  Physics.setVelocity(body, lerp(body.vx, x, grip), lerp(body.vy, y, grip));
}

function moveHero({ hero, shots, tally } = fight()): void {
  const { moveX, moveY, aimX, aimY } = engine.playerInput;
  const push = Math.min(1, engine.magnitude(moveX, moveY) / engine.AXIS_MAX);
  if (aimX || aimY) hero.aim = atan2(aimY, aimX);
  if (ram.wasPressed && since(hero.rammedAt) > 1.5) hero.rammedAt = game.time;
  const speed = since(hero.rammedAt) < 0.18 ? 1300 : 300 * push;
  drive(hero, push ? atan2(moveY, moveX) : hero.aim, speed, 0.22);
  if (!fire.isDown || since(hero.firedAt) < 0.11) return;
  hero.firedAt = game.time;
  const spread = Math.min(4, tally.wave >> 1) / 2;
  for (let i = -spread; i <= spread; i++)
    shots.push({ x: hero.x, y: hero.y, heading: hero.aim + 0.08 * i });
  moments.push(['fired', along(hero, hero.aim, 28)]);
}

/** Returns whether the shot flies on. */
function moveShot(shot: Shot): boolean {
  const share = Physics.raycast(shot, along(shot, shot.heading, SHOT_STEP));
  Object.assign(shot, along(shot, shot.heading, SHOT_STEP * Math.min(1, 0.9 * share)));
  const foe = fight().foes.find((one) => one.health > 0 && dist(one, shot) < one.radius + 8);
  if (!foe && share > 1) return true;
  if (foe) Object.assign(foe, { health: foe.health - 1, hitAt: game.time });
  moments.push(['struck', shot]);
  return false;
}

/** Returns whether the foe lives on. One that touches the hero dies, and hurts unless it was rammed. */
function moveFoe(foe: Foe): boolean {
  const { hero, tally } = fight();
  const detour = Physics.raycast(foe, hero) < 1 ? 1.4 : 0;
  drive(foe, angle(foe, hero) + detour, foe.speed + 6 * tally.wave, 0.04);
  const isTouching = dist(foe, hero) < foe.radius + hero.radius + 4;
  if (foe.health > 0 && !isTouching) return true;
  const hurts = isTouching && since(hero.rammedAt) > 0.4 && since(hero.hitAt) > 1.5;
  if (hurts) Object.assign(hero, { lives: hero.lives - 1, hitAt: game.time });
  else tally.score += foe.points;
  moments.push([hurts ? 'hurt' : foe.kind, foe]);
  Physics.remove(foe);
  return false;
}

function sendFoes({ hero, foes, tally } = fight()): void {
  if (tally.due + foes.length === 0) {
    tally.due = 2 + 6 * ++tally.wave;
    moments.push(['wave', { x: 0, y: -120 }]);
  }
  if (tally.due === 0 || engine.rand() > 0.02 + 0.008 * tally.wave) return;
  const at = along(ARENA, angle(hero, ARENA) + engine.randRange(-2, 2), ARENA.radius - 45);
  foes.push({ ...bodyAt(at), ...(--tally.due % 9 === 1 ? BRUTE : DRONE) });
  Physics.addLoose(foes.at(-1)!);
  moments.push(['arrived', at]);
}

export const TWIN_STICK: engine.Rules = {
  flight: false,
  start() {
    Physics.open();
    Physics.setWall(ARENA);
    for (const at of WALLS) Physics.addRock({ ...at, radius: 40 }, [-1, -1, 1, -1, 1, 1, -1, 1]);
    Physics.addLoose(fight().hero);
  },
  step() {
    sendFoes();
    moveHero();
    fight().shots = fight().shots.filter(moveShot);
    fight().foes = fight().foes.filter(moveFoe);
    if (fight().hero.lives === 0) game.phase = 'dead';
  },
};
