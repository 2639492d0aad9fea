import { createFrame, PARTS } from './frame/frame.ts';
import type { Renderer } from './renderer.ts';

const PROBE = { count: 3, x: 10, y: -20, speed: 80, drag: 2, seconds: 0.25, color: 0x123456 };

/** Runs the real emit and step on a few particles, and throws if the GPU gets them wrong. */
export async function checkParticles(renderer: Renderer): Promise<void> {
  const { count, x, y, speed, drag, seconds, color } = PROBE;
  const frame = createFrame({ probe: { life: 1, lifeSpread: 0, speed, speedSpread: 0, drag } });
  for (const part of PARTS) if (part !== 'particles') frame.hiddenParts.add(part);

  frame.burst('probe', x, y, count).color(color);
  renderer.render(frame);
  frame.begin(seconds);
  renderer.render(frame);

  const expected = (speed * (1 - Math.exp(-drag * seconds))) / drag;
  const right = (await renderer.readParticles()).filter(
    (particle) =>
      particle.color === color &&
      Math.abs(Math.hypot(particle.x - x, particle.y - y) - expected) < 0.5,
  );
  if (right.length !== count)
    throw new Error(`its self-check found ${right.length} of ${count} particles in place`);
}
