// Two numbers in one word. Firefox refuses `pack2x16float` on some GPUs.

// Each is in 0..1, and wraps at 1.
fn packPair(pair: vec2f) -> u32 {
  let steps = vec2u(pair * 65536.0 + 0.5);
  return (steps.x & 0xffffu) | (steps.y << 16u);
}

fn unpackPair(bits: u32) -> vec2f {
  return vec2f(f32(bits & 0xffffu), f32(bits >> 16u)) / 65536.0;
}

fn packPose(turns: f32, scale: f32) -> u32 {
  return packPair(vec2f(fract(turns), log2(scale) / 32.0 + 0.5));
}

// An angle in turns, and a scale.
fn unpackPose(bits: u32) -> vec2f {
  let pair = unpackPair(bits);
  return vec2f(pair.x, exp2(pair.y * 32.0 - 16.0));
}

// Two channels of light up to 255, as their roots, which spends the bits on the dark tones.
fn packLight(light: vec2f) -> u32 {
  return packPair(sqrt(clamp(light, vec2f(0.0), vec2f(255.0))) / 16.0);
}

fn unpackLight(bits: u32) -> vec2f {
  let root = unpackPair(bits) * 16.0;
  return root * root;
}
