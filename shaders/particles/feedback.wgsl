// Particles as the outputs that transform feedback captures.

import package::layouts::{packBody0, packBody1, packTraits0};
import package::particles::particle::Particle;

struct Captured {
  @builtin(position) unused: vec4f,
  @location(0) @interpolate(flat, either) motion: vec4u,
  @location(1) @interpolate(flat, either) timing: vec4u,
  @location(2) @interpolate(flat, either) traits: vec4u,
}

fn capture(particle: Particle) -> Captured {
  return Captured(vec4f(0.0), packBody0(particle.body), packBody1(particle.body), packTraits0(particle.traits));
}
