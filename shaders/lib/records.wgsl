import package::lib::bindings::records;

// Every record is four texels of the record texture, which holds 256 of them in a row.
fn recordPart(index: u32, part: u32) -> vec4f {
  return textureLoad(records, vec2u((index & 255u) * 4u + part, index >> 8u), 0);
}

struct Sprite {
  centre: vec2f,
  extent: vec2f,
  facing: vec2f,
  shape: f32,
  flash: f32,
  color: f32,
  gain: f32,
  cover: f32,
  sheen: f32,
  // An image's corners in the atlas; for any other shape, its parameters.
  detail: vec4f,
}

fn loadSprite(index: u32) -> Sprite {
  let a = recordPart(index, 0u);
  let b = recordPart(index, 1u);
  let c = recordPart(index, 2u);
  return Sprite(a.xy, a.zw, b.xy, b.z, b.w, c.x, c.y, c.z, c.w, recordPart(index, 3u));
}

struct Burst {
  // The ordinal of its first particle among those born in its range this frame.
  first: f32,
  count: f32,
  kind: f32,
  color: f32,
  position: vec2f,
  tail: vec2f,
  velocity: vec2f,
  angle: f32,
  arc: f32,
  speed: f32,
  life: f32,
  radius: f32,
  duration: f32,
}

fn loadBurst(index: u32) -> Burst {
  let a = recordPart(index, 0u);
  let b = recordPart(index, 1u);
  let c = recordPart(index, 2u);
  let d = recordPart(index, 3u);
  return Burst(a.x, a.y, a.z, a.w, b.xy, b.zw, c.xy, c.z, c.w, d.x, d.y, d.z, d.w);
}

struct Force {
  centre: vec2f,
  radius: f32,
  hollow: f32,
  push: vec2f,
  outward: f32,
  swirl: f32,
  ragged: f32,
  seed: f32,
}

fn loadForce(index: u32) -> Force {
  let a = recordPart(index, 0u);
  let b = recordPart(index, 1u);
  let c = recordPart(index, 2u);
  return Force(a.xy, a.z, a.w, b.xy, b.z, b.w, c.x, c.y);
}
