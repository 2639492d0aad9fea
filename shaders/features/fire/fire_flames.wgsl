// Turns heat into flames: the root of their light over `FLAME_RANGE`, and how much they hide.

import package::features::fire_field::{aheadOfFronts, boxPoint, driftAt, fenced, fireHeat, noiseAt, tileCorner};
import package::layouts::FLAME_RANGE;
import package::lib::bindings::{clamped, uniforms};
import package::lib::color::peak;
import package::lib::space::{Screen, targetUv};

// Flames hide this much of what is behind them, which keeps their colour deep over a bright sky.
const SOOT = 0.8;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  let clip = tileCorner(index);
  return Screen(vec4f(clip, 0.0, 1.0), clip);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  let position = boxPoint(screen.clip);
  let drift = driftAt(uv).xy;
  let thickness = max(3.0, fwidth(position.x));
  let stretch = length(fwidth(drift));
  let coarse = noiseAt(position + drift, 512.0, vec2f(0.0, 1.0));
  let fine = noiseAt(position + drift + 9.0 * coarse.xy, 256.0, vec2f(5.0, -3.0));
  var heat = textureSampleLevel(fireHeat, clamped, uv, 0.0);
  var line = 0.0;
  var rim = 0.0;
  if (uniforms.frontEnds.w > 0.0) {
    let ahead = aheadOfFronts(position, drift) + 4.0 * clamp(fine.a + coarse.b, -1.0, 1.0);
    let strengths = saturate(uniforms.frontHeats);
    let behind = max(-ahead, vec4f(0.0));
    heat = fenced(heat, ahead, 2.5);
    line = dot(strengths, saturate(1.2 - abs(ahead + 0.5 * thickness) / thickness));
    rim = dot(strengths, saturate(-ahead / 2.0) * exp(-behind / 36.0));
  }

  let warmth = peak(heat.rgb);
  // Threads that have been drawn out finer than a pixel would look stitched, and give way to their mean.
  let ridges = mix(saturate(1.0 - 2.8 * abs(coarse.b)), 0.45, smoothstep(7.0, 16.0, stretch)) * 0.5
    + mix(saturate(1.0 - 2.6 * abs(fine.b)), 0.45, smoothstep(3.0, 8.0, stretch)) * 0.5;
  let billows = 0.5 + 0.9 * coarse.a + 0.5 * fine.a;
  // As it cools, the fire shrinks back onto its ridges.
  let body = min(warmth, 1.5) * (0.3 + 0.4 * billows + 0.55 * ridges * ridges) + 1.1 * max(0.0, warmth - 1.0);
  let threads = min(5.0 * warmth, 1.0) * (0.7 * ridges * ridges * ridges - 0.04);
  let flame = max(0.0, body + threads + rim * (0.2 + 0.35 * billows + 0.6 * ridges));
  let hue = pow(heat.rgb / max(warmth, 1e-4) + 1e-4, vec3f(mix(1.9, 0.5, smoothstep(0.1, 1.9, flame))));
  let glow = hue * flame * (1.35 + 0.3 * flame) * smoothstep(0.0, 0.3, flame) * smoothstep(0.02, 0.07, warmth);
  // Each channel levels off by itself, so that orange turns yellow before it turns white.
  let light = glow * inverseSqrt(1.0 + 0.42 * glow * glow) + min(line, 1.0) * vec3f(1.6, 1.55, 1.45);
  return vec4f(sqrt(light * uniforms.fireGain / FLAME_RANGE), SOOT * smoothstep(0.04, 0.45, warmth + rim) * min(uniforms.fireGain, 1.0));
}
