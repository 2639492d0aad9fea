import { magnitude } from '../../engine/index.ts';
import type { Stage } from '../stage.ts';

/** The ship sheds an eddy every `spacing` units, to each side in turn. */
const EDDY = { count: 14, spacing: 78, life: 1.25, radius: 84, offset: 40, swirl: 640, pull: 520 };
const BOW = { radius: 50, outward: 5.5, forward: 1.2 };
/** The speed at which eddies have their stated strength. */
const CRUISE = 260;

/** The ship's way through the dust: a wave at its bow, and a street of eddies behind. */
export class Wake {
  readonly #eddies = Array.from({ length: EDDY.count }, () => ({
    x: 0,
    y: 0,
    age: EDDY.life,
    strength: 0,
  }));
  #shed = 0;
  #travelled = 0;

  /** Stirs the dust round a ship in flight. */
  push(stage: Stage): void {
    const { pose, frame } = stage;
    const speed = magnitude(pose.vx, pose.vy);
    if (speed < 1) return;
    const alongX = pose.vx / speed;
    const alongY = pose.vy / speed;
    frame.forces
      .add(pose.x + alongX * 16, pose.y + alongY * 16, BOW.radius)
      .outward(BOW.outward * speed)
      .push(BOW.forward * pose.vx, BOW.forward * pose.vy);

    this.#travelled += speed * stage.dt;
    if (this.#travelled < EDDY.spacing) return;
    this.#travelled %= EDDY.spacing;
    const side = this.#shed % 2 === 0 ? 1 : -1;
    const eddy = this.#eddies[this.#shed++ % EDDY.count]!;
    eddy.x = frame.camera.x + pose.x - alongX * 40 - alongY * side * EDDY.offset;
    eddy.y = frame.camera.y + pose.y - alongY * 40 + alongX * side * EDDY.offset;
    eddy.age = 0;
    eddy.strength = side * Math.sqrt(speed / CRUISE);
  }

  /** Keeps the eddies turning until they fade, whatever has become of the ship. */
  swirl({ frame, dt }: Stage): void {
    for (const eddy of this.#eddies) {
      const t = (eddy.age += dt) / EDDY.life;
      if (t >= 1) continue;
      frame.forces
        .add(eddy.x - frame.camera.x, eddy.y - frame.camera.y, EDDY.radius * (1 + 0.5 * t))
        .hollow(0.3)
        .swirl(EDDY.swirl * eddy.strength * (1 - t))
        .outward(-EDDY.pull * Math.abs(eddy.strength) * (1 - t));
    }
  }
}
