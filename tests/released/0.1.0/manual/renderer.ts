import { createFrame, mountRenderer, PARTICLE_KINDS } from 'starwake/gpu';

const { renderer } = await mountRenderer(document.body);
const frame = createFrame({
  ...PARTICLE_KINDS,
  firework: { life: 1.2, speed: 220, drag: 2, streak: 0.05, hotShare: 0.2 },
});
frame.motes.count = 100_000;

requestAnimationFrame(function draw() {
  frame.begin(1 / 60);
  if (Math.random() < 0.03) frame.burst('firework', 0, -100, 3000).color(0xffaa40);
  frame.forces.add(0, 0, 200).swirl(600);
  frame.world.glow(0, 0, 40).tint(0x66ccff, 2);
  renderer.render(frame);
  requestAnimationFrame(draw);
});
