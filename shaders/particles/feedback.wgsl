import package::particles::particle::Particle;

// A `Particle` as vertex attributes, and as the outputs that transform feedback captures.

struct ParticleIn {
  @location(0) motion: vec4f,
  @location(1) timing: vec3f,
  @location(2) look: u32,
}

struct ParticleOut {
  @builtin(position) unused: vec4f,
  @location(0) motion: vec4f,
  @location(1) timing: vec3f,
  @location(2) @interpolate(flat, either) look: u32,
}

fn fromAttributes(row: ParticleIn) -> Particle {
  return Particle(row.motion.xy, row.motion.zw, row.timing.x, row.timing.y, row.timing.z, row.look);
}

fn toFeedback(particle: Particle) -> ParticleOut {
  let timing = vec3f(particle.age, particle.life, particle.glow);
  return ParticleOut(vec4f(0.0), vec4f(particle.position, particle.velocity), timing, particle.look);
}
