// Integer hashing gives the same bits on every GPU, which a hash built on sine does not.
fn hash(value: u32) -> u32 {
  var bits = (value ^ (value >> 16u)) * 0x7feb352du;
  bits = (bits ^ (bits >> 15u)) * 0x846ca68bu;
  return bits ^ (bits >> 16u);
}

// Two numbers in 0..1 from the halves of a hash.
fn halves(bits: u32) -> vec2f {
  return (vec2f(f32(bits & 0xffffu), f32(bits >> 16u)) + 0.5) / 65536.0;
}

// The next two numbers in 0..1 of a sequence.
fn random2(state: ptr<function, u32>) -> vec2f {
  *state = hash(*state + 0x9e3779b9u);
  return halves(*state);
}
