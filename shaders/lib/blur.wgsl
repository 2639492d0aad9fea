import package::lib::bindings::{clamped, source};

// The mean of four bilinear taps of the source, at `reach` along each diagonal.
fn blur(uv: vec2f, reach: vec2f) -> vec4f {
  let other = vec2f(reach.x, -reach.y);
  let sum = textureSampleLevel(source, clamped, uv + reach, 0.0) + textureSampleLevel(source, clamped, uv - reach, 0.0)
    + textureSampleLevel(source, clamped, uv + other, 0.0) + textureSampleLevel(source, clamped, uv - other, 0.0);
  return sum / 4.0;
}
