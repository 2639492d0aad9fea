import package::lib::bindings::{Kind, uniforms};

// The ranges of the pool, in the order in which they lie.
const CUES = 0u;
const EFFECTS = 1u;
const MOTES = 2u;

// A particle lives while `age` is under `life`, so a zeroed one is dead.
struct Particle {
  position: vec2f,
  velocity: vec2f,
  age: f32,
  life: f32,
  // How stirred it is: its recent peak speed under a force.
  glow: f32,
  // Its kind in the top byte, over 0xRRGGBB.
  look: u32,
}

fn kindOf(particle: Particle) -> Kind {
  return uniforms.kinds[particle.look >> 24u];
}

// `middle`, varied by up to the share `spread` either way as `chance` runs over 0..1.
fn vary(middle: f32, spread: f32, chance: f32) -> f32 {
  return middle * (1.0 + spread * (2.0 * chance - 1.0));
}

// Flies a particle for `dt` under drag and a steady acceleration. Exact, so any frame rate agrees.
fn fly(before: Particle, drag: f32, acceleration: vec2f, dt: f32) -> Particle {
  var particle = before;
  // `glide` is the time that the velocity is worth. For slight drag its closed form is all rounding.
  let slowing = drag * dt;
  let isSlight = slowing < 0.02;
  let safe = max(slowing, 0.02);
  let glide = dt * select((1.0 - exp(-safe)) / safe, 1.0 - slowing / 2.0 + slowing * slowing / 6.0, isSlight);
  let gather = dt * select((dt - glide) / safe, dt * (0.5 - slowing / 6.0), isSlight);
  particle.position += particle.velocity * glide + acceleration * gather;
  particle.velocity = particle.velocity * (1.0 - drag * glide) + acceleration * glide;
  particle.age += dt;
  return particle;
}
