import {
  angle,
  camera,
  dist,
  game,
  H,
  lerp,
  type Mover,
  type Point,
  ship,
  W,
  world,
  zoom,
} from 'starwake/engine';
import { createFrame } from 'starwake/gpu';
import { FEAR_RADIUS, flock, fold, FOLD_SIZE, PASTURE, score } from './rules.ts';

export const frame = createFrame();
Object.assign(frame.backdrop, {
  space: 0x020807,
  nebulaA: 0x06302c,
  nebulaB: 0x101c44,
  haze: 0.1,
  vignette: 0.5,
});
Object.assign(frame.motes, { count: 120_000, colorA: 0x1fe0a8, colorB: 0x3d7bff });

/** A place as the frame wants it: between the last two steps, and from the camera. */
function place({ x, y, prevX = x, prevY = y }: Point & Partial<Mover>): [number, number] {
  return [
    lerp(prevX, x, game._alpha) - frame.camera.x,
    lerp(prevY, y, game._alpha) - frame.camera.y,
  ];
}

function drawShip(): void {
  const [x, y] = place(ship);
  frame.forces.add(x, y, FEAR_RADIUS).outward(700);
  frame
    .burst('trail', x, y, 1500 * game._dt)
    .trail(-ship.vx * game._dt, -ship.vy * game._dt, game._dt)
    .color(0xff8a4a);
  frame.world.glow(x, y, 46).tint(0xff8a4a, 0.7);
  frame.world.bolt(x, y, 48, 18).turned(ship.angle).tint(0xffb070, 2);
  frame.world.ring(x, y, 60, 3, 0.07).turned(angle(ship, fold)).tint(0xffd25e, 1.5);
}

/** Fills the frame from the run as it stands. */
export function draw(): void {
  Object.assign(frame.view, { width: W / zoom, height: H / zoom });
  frame.begin(game._rawDt, ...place(camera));
  frame.world.ring(...place(PASTURE), PASTURE.radius + 40, 3).tint(0x3d7bff, 0.7);
  frame.world.ring(...place(fold), fold.radius, 3, 1, 40).tint(0xffd25e, 0.9);
  frame.world
    .ring(...place(fold), fold.radius + 12, 6, (score() % FOLD_SIZE) / FOLD_SIZE)
    .tint(0x7dffc8, 2);
  frame.forces
    .add(...place(fold), 2 * fold.radius)
    .swirl(900)
    .outward(-400);
  for (const one of flock) {
    const color = dist(one, ship) < FEAR_RADIUS ? 0xff7ad9 : 0x7dffc8;
    frame.world
      .bolt(...place(one), 20, 8)
      .turned(Math.atan2(one.vy, one.vx))
      .tint(color, 1.4);
  }
  drawShip();
  world.particles.drain(({ count, color, life, speed, ...at }) =>
    frame
      .burst('spark', ...place(at), count)
      .color(color)
      .life(life)
      .speed(speed),
  );
}
