fn unpackColor(rgb: u32) -> vec3f {
  return vec3f(f32((rgb >> 16u) & 255u), f32((rgb >> 8u) & 255u), f32(rgb & 255u)) / 255.0;
}

fn packColor(color: vec3f) -> u32 {
  let bytes = vec3u(saturate(color) * 255.0 + 0.5);
  return (bytes.r << 16u) | (bytes.g << 8u) | bytes.b;
}

fn peak(color: vec3f) -> f32 {
  return max(color.r, max(color.g, color.b));
}

// Up to half an 8-bit step either way, to break the bands in dark gradients.
fn dither(pixel: vec2f) -> f32 {
  return (fract(dot(pixel, vec2f(0.7548777, 0.5698403))) - 0.5) / 255.0;
}
