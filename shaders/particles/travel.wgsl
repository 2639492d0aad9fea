// Moves an emitter's particle through time.

@if(FEATURES) import package::features::flow::{driftOf, fluidAt};
import package::layouts::{Body, COLLISION_DIE, COLLISION_NONE, COLLISION_STICK, Flight};
import package::lib::bindings::uniforms;
import package::lib::packing::unpackPose;
import package::lib::random::{halves, hash};
import package::particles::body::{currentAt, fly, pushAt, stirred};
import package::particles::collide::firstHit;
import package::particles::particle::{NEVER, Particle, curvesAt};

// A long time is cut into at most this many strides, and bounces may take as many again.
const MAX_STRIDES = 64u;
// The gap that a collision leaves, so that rounding cannot put a particle inside.
const SKIN = 0.02;
// The most seconds of a force that one picture gives: a blast that lasted longer would fling.
const LONGEST_PUSH = 0.25;

// The slope of smooth noise with cells of side 1.
fn noiseSlope(place: vec2f) -> vec2f {
  let cell = bitcast<vec2u>(vec2i(floor(place)));
  let key = cell.x + cell.y * 7919u;
  let top = vec2f(halves(hash(key)).x, halves(hash(key + 1u)).x);
  let bottom = vec2f(halves(hash(key + 7919u)).x, halves(hash(key + 7920u)).x);
  let p = fract(place);
  let ease = p * p * (3.0 - 2.0 * p);
  let across = mix(top.y - top.x, bottom.y - bottom.x, ease.y);
  let down = mix(bottom.x - top.x, bottom.y - top.y, ease.x);
  return vec2f(across, down) * 6.0 * p * (1.0 - p);
}

// A velocity along the contours of two layers of noise that slide over each other. Such a flow has
// no divergence, so it swirls particles without bunching them.
fn curlAt(position: vec2f, curl: vec3f, time: f32) -> vec2f {
  let place = position / curl.y;
  let slide = vec2f(0.6, 0.8) * curl.z * time;
  let slope = noiseSlope(place + slide) + noiseSlope(1.3 * place - slide + 17.5);
  return vec2f(slope.y, -slope.x) * curl.x;
}

// The velocity after meeting a surface. `pressed` is the speed that resting on it holds back.
fn rebound(velocity: vec2f, normal: vec2f, bounce: f32, friction: f32, pressed: f32) -> vec2f {
  let outward = dot(velocity, normal);
  let sliding = velocity - normal * outward;
  let impulse = max(0.0, -outward) * (1.0 + bounce);
  let kept = max(0.0, 1.0 - friction * (impulse + pressed) / max(length(sliding), 1e-6));
  return sliding * kept + normal * (outward + impulse);
}

fn travel(before: Particle, flight: Flight, seconds: f32) -> Particle {
  var body = before.body;
  var traits = before.traits;
  let endAge = body.age + seconds;
  body.age = max(body.age, 0.0);
  let isStuck = flight.collision == COLLISION_STICK && traits.hitAge < NEVER;
  var left = select(min(endAge, body.life) - body.age, 0.0, isStuck);

  let scale = unpackPose(traits.pose).y;
  let push = pushAt(body.position, flight.response) * LONGEST_PUSH / max(seconds, LONGEST_PUSH);
  let pull = flight.gravity * scale + push + currentAt(body.position, flight.flow);
  let stride = max(flight.stride, left / f32(MAX_STRIDES));
  let obstacles = select(uniforms.obstacles, 0u, flight.collision == COLLISION_NONE);
  var acceleration = pull;

  for (var i = 0u; i < 2u * MAX_STRIDES && left > 0.0; i++) {
    var dt = min(left, stride);
    let pace = curvesAt(traits.emitter, (body.age + dt / 2.0) / body.life).speed;
    // One that steers is brought back to its speed from below, as well as from above.
    let steers = flight.steers > 0.0;
    let fastest = select(flight.maxSpeed * scale, length(body.velocity), steers);
    let gain = select(1.0, 1e9, steers);
    var moved = fly(body, flight.drag, acceleration / select(1.0, max(pace, 1e-3), steers), dt);
    var shift = moved.position - body.position;
    moved.velocity *= min(gain, fastest / max(length(moved.velocity), 1e-6));
    shift *= pace * min(gain, fastest * dt / max(length(shift), 1e-6));
    if (flight.curl.x != 0.0) {
      let middle = (body.position + shift / 2.0 + uniforms.origin) / scale;
      shift += curlAt(middle, flight.curl, uniforms.time - (endAge - body.age) + dt / 2.0) * scale * dt;
    }
    @if(FEATURES) { if (flight.ride != 0.0) { shift += driftOf(fluidAt(body.position), dt) * flight.ride; } }

    let hit = firstHit(body.position, shift, obstacles);
    acceleration = pull;
    if (hit.share <= 1.0) {
      let into = min(0.0, dot(pull, hit.normal));
      let pressed = -into * (min(left, stride) - dt * hit.share);
      dt *= hit.share;
      shift = shift * hit.share + hit.normal * (hit.depth + SKIN);
      let arriving = mix(body.velocity, moved.velocity, hit.share);
      // A bounce too small to last the stride becomes a slide along the surface.
      let resting = f32(abs(dot(arriving, hit.normal)) * flight.bounce < -into * stride / 2.0);
      moved.velocity = rebound(arriving, hit.normal, flight.bounce * (1.0 - resting), flight.friction, pressed * resting);
      acceleration -= hit.normal * into * resting;
      traits.hitAge = min(traits.hitAge, body.age + dt);
      if (flight.collision == COLLISION_DIE) {
        body.life = max(body.age + dt, 1e-6);
        left = 0.0;
      } else if (flight.collision == COLLISION_STICK) {
        // As good as still, but it goes on facing the way that it came.
        moved.velocity = arriving * 1e-9;
        left = 0.0;
      }
    }
    body.position += shift;
    body.velocity = moved.velocity;
    body.age += dt;
    left -= dt;
  }
  body.age = endAge;
  body.glow = stirred(body, push, seconds);
  return Particle(body, traits);
}
