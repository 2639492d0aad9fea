// Sets alight what the fronts have just passed, and puts out what has strayed ahead of them.

import package::features::fire_field::{aheadOfFronts, boxPoint, driftAt, fenced, fireCooled, noiseAt};
import package::lib::bindings::{clamped, uniforms};
import package::lib::color::{peak, unpackColor};
import package::lib::space::{Screen, coverScreen, targetUv};

// A front heats this far behind it, and as far again as the fastest would have come in this picture.
const DEPTH = 30.0;
const FASTEST = 800.0;
// Heat is kept this far ahead of a front, so that the flames can be cut sharply at it.
const SPARE = 12.0;

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let uv = targetUv(screen.clip);
  var heat = textureSampleLevel(fireCooled, clamped, uv, 0.0);
  if (uniforms.frontEnds.w > 0.0) {
    let position = boxPoint(screen.clip);
    let drift = driftAt(uv).xy;
    let ahead = aheadOfFronts(position, drift) - SPARE;
    // Some gas is richer, and burns on as a bank of flame when the front has gone.
    let fuel = smoothstep(-0.3, 0.4, noiseAt(position + drift, 1024.0, vec2f(0.0)).b);
    let close = saturate(1.0 + (ahead + FASTEST * uniforms.fireDt) / DEPTH) * saturate(-ahead / 4.0);
    let given = uniforms.frontHeats * close * mix(0.16, 1.2, fuel);
    for (var i = 0; i < 4; i++) {
      if (given[i] > peak(heat.rgb)) {
        heat = vec4f(unpackColor(u32(uniforms.frontColors[i])) * given[i], heat.a);
      }
    }
    heat = fenced(heat, ahead, 4.0);
  }
  return heat;
}
