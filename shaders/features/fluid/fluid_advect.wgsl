// Carries the velocities along the flow onto the grid's new place, and adds what acts on them steadily.

import package::features::flow::{ambientAt, driftOf, fluid};
import package::features::fluid_grid::{SWELL_TIME, faces, lastUv, placeOf, pressure, wasOnGrid};
import package::lib::bindings::{clamped, uniforms};
import package::particles::body::pushAt;
import package::lib::space::{Screen, coverScreen};

// A disturbance this fast has a drag of 1 more, so that no steady force whips the fluid up without end.
const HEAVY_SPEED = 420.0;

fn facesAt(pixel: vec2f, size: vec2f) -> vec3f {
  return textureSampleLevel(faces, clamped, pixel / size, 0.0).xyz;
}

// Catmull-Rom from five bilinear taps. A single tap would smear an eddy away within a second.
fn sharpFacesAt(uv: vec2f) -> vec3f {
  let size = vec2f(textureDimensions(faces));
  let cell = floor(uv * size - 0.5) + 0.5;
  let t = uv * size - cell;
  let before = t * (t * (1.0 - 0.5 * t) - 0.5);
  let after = t * t * (0.5 * t - 0.5);
  let inner = 1.0 - before - after;
  let middle = cell + t * (0.5 + t * (2.0 - 1.5 * t)) / inner;
  let centre = facesAt(middle, size);
  return centre
    + (facesAt(vec2f(cell.x - 1.0, middle.y), size) - centre) * before.x
    + (facesAt(vec2f(cell.x + 2.0, middle.y), size) - centre) * after.x
    + (facesAt(vec2f(middle.x, cell.y - 1.0), size) - centre) * before.y
    + (facesAt(vec2f(middle.x, cell.y + 2.0), size) - centre) * after.y;
}

// What the flow brings to one side of the cell at `place`. `side` is the way from that side to its middle.
fn arriving(place: vec2f, side: vec2f, ambient: vec2f) -> vec3f {
  let face = place - 0.5 * uniforms.fluidCell * side;
  let start = face + driftOf(textureSampleLevel(fluid, clamped, lastUv(face), 0.0), -uniforms.fluidDt);
  let lastCell = 2.0 * uniforms.fluidLastHalf / vec2f(textureDimensions(faces));
  return select(vec3f(ambient, 0.0), sharpFacesAt(lastUv(start + 0.5 * lastCell * side)), wasOnGrid(start));
}

fn curlAt(place: vec2f) -> f32 {
  return textureSampleLevel(pressure, clamped, lastUv(place), 0.0).w;
}

// An acceleration round each peak of curl, which gives back the spin that the grid loses.
fn confinement(place: vec2f) -> vec2f {
  let across = vec2f(uniforms.fluidCell, 0.0);
  let rise = vec2f(
    abs(curlAt(place + across)) - abs(curlAt(place - across)),
    abs(curlAt(place + across.yx)) - abs(curlAt(place - across.yx)),
  );
  return vec2f(rise.y, -rise.x) / (length(rise) + 2.0) * curlAt(place) * uniforms.fluidTurbulence;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Screen {
  return coverScreen(index);
}

@fragment
fn fragment(screen: Screen) -> @location(0) vec4f {
  let place = placeOf(screen.position.xy);
  let dt = uniforms.fluidDt;
  let ambient = ambientAt(place);
  var gust = pushAt(place, uniforms.fluidResponse) * dt;
  var swell = 0.0;
  if (wasOnGrid(place)) {
    let left = arriving(place, vec2f(1.0, 0.0), ambient);
    let top = arriving(place, vec2f(0.0, 1.0), ambient);
    gust += vec2f(left.x, top.y) - ambient + confinement(place) * dt;
    swell = left.z * exp(-dt / SWELL_TIME);
  }
  let haste = length(gust) / HEAVY_SPEED;
  return vec4f(ambient + gust / (1.0 + (uniforms.fluidDrag + haste * haste) * dt), swell, 0.0);
}
