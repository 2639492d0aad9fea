import package::layouts::WORKGROUP_SIZE;
import package::particles::particle::Particle;

// What the kernels write. It is copied to `state`, which any stage of any back end can read.
@group(0) @binding(10) var<storage, read_write> particles: array<Particle>;

// A dispatch is folded into rows when it has more workgroups than one dimension allows.
fn threadNumber(id: vec3u, groups: vec3u) -> u32 {
  return id.x + id.y * groups.x * WORKGROUP_SIZE;
}
