import { magnitude } from '../../engine/index.ts';
import type { Easel } from '../easel.ts';

/** The ship plants an eddy to each side in turn, `spacing` radii apart, and `aft` and `aside` radii from its path. */
const EDDY = { least: 21, most: 35, spacing: 2.5, aft: 2.9, aside: 0.36, speed: 92 };
/** With no fluid, each is a force for a while. */
const FORCED = { count: 14, life: 1.25, reach: 2.8, swirl: 6, pull: 4.6 };
const BOW = { ahead: 18, radius: 62, outward: 9, forward: 1.2 };
/** The speed at which eddies have their stated strength. */
const CRUISE = 260;

/** The ship's way through the dust: a wave at its bow, and a street of eddies behind. */
export class Wake {
  readonly #eddies = Array.from({ length: FORCED.count }, () => ({
    x: 0.5,
    y: 0.5,
    age: FORCED.life,
    radius: 0.5,
    speed: 0.5,
  }));
  #shed = 0;
  #radius = EDDY.least + 0.5;
  #travelled = 0;

  /** Stirs the dust round a ship in flight. */
  push(easel: Easel): void {
    const { pose, frame } = easel;
    const speed = magnitude(pose.vx, pose.vy);
    if (speed < 1) return;
    const alongX = pose.vx / speed;
    const alongY = pose.vy / speed;
    frame.forces
      .add(pose.x + alongX * BOW.ahead, pose.y + alongY * BOW.ahead, BOW.radius)
      .outward(BOW.outward * speed)
      .push(BOW.forward * pose.vx, BOW.forward * pose.vy);
    this.#travelled += speed * easel.dt;
    if (this.#travelled >= EDDY.spacing * this.#radius) this.#plant(easel, alongX, alongY, speed);
  }

  /** Where there is no fluid, keeps the eddies turning until they fade, whatever has become of the ship. */
  swirl({ frame, fluid, dt }: Easel): void {
    for (const eddy of this.#eddies) {
      const t = (eddy.age += dt) / FORCED.life;
      if (t >= 1 || fluid.isFlowing) continue;
      frame.forces
        .add(
          eddy.x - frame.camera.x,
          eddy.y - frame.camera.y,
          FORCED.reach * eddy.radius * (1 + 0.5 * t),
        )
        .hollow(0.3)
        .swirl(FORCED.swirl * eddy.speed * (1 - t))
        .outward(-FORCED.pull * Math.abs(eddy.speed) * (1 - t));
    }
  }

  #plant({ pose, frame, fluid }: Easel, alongX: number, alongY: number, speed: number): void {
    const radius = this.#radius;
    // It lies where it would have if this picture had come just in time.
    this.#travelled %= EDDY.spacing * radius;
    const aft = EDDY.aft * radius + this.#travelled;
    const side = this.#shed % 2 === 0 ? 1 : -1;
    const x = pose.x - alongX * aft - alongY * side * EDDY.aside * radius;
    const y = pose.y - alongY * aft + alongX * side * EDDY.aside * radius;
    const eddy = this.#eddies[this.#shed++ % FORCED.count]!;
    eddy.x = frame.camera.x + x;
    eddy.y = frame.camera.y + y;
    eddy.age = 0;
    eddy.radius = radius;
    eddy.speed = side * EDDY.speed * Math.sqrt(speed / CRUISE);
    fluid.vortex(x, y, radius, eddy.speed);
    // Sizes wander, so that the street does not look stamped out.
    const size = 0.5 + 0.3 * Math.sin(0.83 * this.#shed) + 0.2 * Math.sin(2.3 * this.#shed);
    this.#radius =
      (EDDY.least + (EDDY.most - EDDY.least) * size) * Math.max(1, (speed / CRUISE) ** 0.4);
  }
}
