import { createFrame, mountRenderer, PARTICLE_KINDS } from 'starwake/gpu';

const backend = location.search === '?webgl2' ? 'webgl2' : undefined;
const { renderer, canvas } = await mountRenderer(document.body, { backend });

// A kind is a row of numbers: these fly fast, brake hard, and then sink as they cool to red.
const flight = { life: 1.5, speed: 420, speedSpread: 0.8, drag: 2.4, response: 1 };
const looks = { brightness: 2.4, streak: 0.09, hotShare: 0.12, coldColor: 0xff7040, sparkle: 0.35 };
const frame = createFrame({ ...PARTICLE_KINDS, star: { ...flight, ...looks } });
Object.assign(frame.backdrop, { space: 0x02030a, nebulaA: 0x081a38, nebulaB: 0x1c0a30 });

const colors = [0xff4f7b, 0xffc247, 0x47e0ff, 0x9d6bff, 0x62ff9a];
const rockets = colors.map((color, i) => ({ color, x: 190 * (i - 2), y: 70 * i, fuse: 0.4 * i }));

requestAnimationFrame(function draw(now) {
  const dt = now / 1000 - frame.time;
  frame.view.width = (frame.view.height * canvas.width) / canvas.height;
  frame.begin(dt);
  frame.forces.add(0, 0, 4000).push(0, 110);
  for (const rocket of rockets) {
    const climb = 260 * Math.min(dt, rocket.fuse);
    const exhaust = frame.burst('trail', rocket.x, (rocket.y -= climb), 4 * climb);
    exhaust.trail(0, climb, dt).color(0xffb070).life(0.6);
    if ((rocket.fuse -= dt) > 0) continue;
    frame.burst('star', rocket.x, rocket.y, 4000).color(rocket.color);
    rocket.x = (Math.random() - 0.5) * 0.8 * frame.view.width;
    Object.assign(rocket, { y: 380, fuse: 1.3 + Math.random() });
  }
  renderer.render(frame);
  requestAnimationFrame(draw);
});
