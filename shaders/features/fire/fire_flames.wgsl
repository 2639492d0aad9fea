// Turns heat into flames, as the root of their light over `FLAME_RANGE`.

import package::features::fire_field::{aheadOfFronts, boxPoint, driftAt, fenced, fireHeat, noiseAt, tileCorner};
import package::layouts::FLAME_RANGE;
import package::lib::bindings::{clamped, uniforms};
import package::lib::color::peak;
import package::lib::space::{Screen, targetUv};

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
  let coarse = noiseAt(position + drift, 512.0, vec2f(0.0, 1.0));
  let fine = noiseAt(position + drift + 9.0 * coarse.xy, 256.0, vec2f(5.0, -3.0));
  var heat = textureSampleLevel(fireHeat, clamped, uv, 0.0);
  var line = 0.0;
  var rim = 0.0;
  if (uniforms.frontEnds.w > 0.0) {
    let ahead = aheadOfFronts(position, drift) + 5.0 * clamp(fine.a + coarse.b, -1.0, 1.0);
    let strengths = saturate(uniforms.frontHeats);
    let behind = max(-ahead, vec4f(0.0));
    heat = fenced(heat, ahead, 2.5);
    line = dot(strengths, saturate(1.2 - abs(ahead + 1.5) / 3.0));
    rim = dot(strengths, saturate(-ahead / 2.0) * exp(-behind / 20.0));
  }

  let warmth = peak(heat.rgb);
  let ridges = saturate(1.0 - 2.6 * abs(coarse.b)) * 0.6 + saturate(1.0 - 2.2 * abs(fine.b)) * 0.4;
  // As it cools, the fire shrinks back onto its ridges.
  let flame = max(0.0, min(warmth, 1.5) * (0.45 + 0.75 * ridges + 0.3 * coarse.a) + min(4.0 * warmth, 1.0) * (0.42 * ridges * ridges - 0.2) + 0.45 * rim);
  let hue = pow(heat.rgb / max(warmth, 1e-4) + 1e-4, vec3f(mix(1.9, 0.3, saturate(flame / 1.5))));
  let light = hue * flame * (0.55 + 0.55 * flame) * smoothstep(0.02, 0.08, warmth) + min(line, 1.0) * vec3f(1.5, 1.42, 1.3);
  return vec4f(sqrt(light * uniforms.fireGain / FLAME_RANGE), 0.0);
}
