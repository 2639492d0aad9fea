import package::lib::random::{halves, hash};

fn slope(cell: vec2f, offset: vec2f, period: f32, seed: u32) -> f32 {
  let wrapped = vec2u(cell - floor((cell + 0.5) / period) * period);
  return dot(halves(hash(wrapped.x + wrapped.y * 1021u + seed * 1048583u)) * 2.0 - 1.0, offset);
}

// Gradient noise in about -1..1 that tiles over the unit square, with `period` cells a side.
fn noise(uv: vec2f, period: f32, seed: u32) -> f32 {
  let cell = floor(uv * period);
  let p = uv * period - cell;
  let ease = p * p * p * (p * (p * 6.0 - 15.0) + 10.0);
  let across = vec2f(1.0, 0.0);
  let down = vec2f(0.0, 1.0);
  let top = mix(slope(cell, p, period, seed), slope(cell + across, p - across, period, seed), ease.x);
  let bottom = mix(slope(cell + down, p - down, period, seed), slope(cell + 1.0, p - 1.0, period, seed), ease.x);
  return 1.8 * mix(top, bottom, ease.y);
}

// Octaves of `noise`, each twice as fine and `roughness` times as strong as the last.
fn clouds(uv: vec2f, period: f32, octaves: u32, roughness: f32, seed: u32) -> f32 {
  var sum = 0.0;
  var weight = 1.0;
  var cells = period;
  for (var octave = 0u; octave < octaves; octave++) {
    // Shifted, or every octave would be zero on the same lattice points.
    sum += weight * noise(uv + 0.137 * f32(octave), cells, seed * 16u + octave);
    weight *= roughness;
    cells *= 2.0;
  }
  return sum;
}
