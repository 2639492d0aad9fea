// A sprite with a surface map below it in the atlas: a normal in red and green, and bare metal in
// blue. It is lit as it turns, and its `sheen` makes the metal rainbow chrome.

@if(FEATURES) import package::features::lighting::litSurface;
import package::lib::bindings::{atlas, paged, uniforms};
import package::lib::quad::{Quad, atlasUv, spriteCorner};
import package::lib::space::{heading, rotate};

const SUN = vec3f(-0.5, -0.58, 0.64);

fn rainbow(hue: f32) -> vec3f {
  let wheel = saturate(abs(fract(hue + vec3f(0.0, 2.0 / 3.0, 1.0 / 3.0)) * 6.0 - 3.0) - 1.0);
  return wheel * wheel * (3.0 - 2.0 * wheel);
}

// A mirror under a rainbow sky. Every term follows the reflected ray, and so the hull's curvature.
fn chrome(normal: vec3f, along: f32) -> vec3f {
  let ray = 2.0 * normal.z * normal - vec3f(0.0, 0.0, 1.0);
  let hue = 0.09 * ray.x + 0.08 * ray.y + 0.5 * along + 0.75 * uniforms.time;
  let horizon = heading(0.3 * ray.y + 0.22 * ray.x + 0.2 * along + 0.25 * uniforms.time).y;
  let skylight = mix(0.68, 1.2, smoothstep(-0.8, -0.2, horizon));
  let lamp = normalize(vec3f(heading(0.5 * uniforms.time) * 0.62, 0.78));
  let glint = pow(max(0.0, dot(ray, lamp)), 26.0);
  let grazing = pow(1.0 - normal.z, 2.0);
  return (rainbow(hue) * 0.72 + 0.28) * skylight + glint * 0.95 + grazing * 0.55;
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Quad {
  return spriteCorner(index);
}

@fragment
fn fragment(quad: Quad) -> @location(0) vec4f {
  // No gutter parts the image from its opaque map, so the filter is kept clear of their border.
  let border = quad.detail.w - 1.0 / f32(textureDimensions(atlas).y);
  let uv = min(atlasUv(quad), vec2f(1.0, border));
  let paint = textureSampleLevel(atlas, paged, uv, 0.0);
  let surface = textureSampleLevel(atlas, paged, uv + vec2f(0.0, quad.detail.w - quad.detail.y), 0.0);
  let tilt = rotate(surface.rg * 2.0 - 1.0, quad.frame.zw);
  let normal = vec3f(tilt, sqrt(max(0.01, 1.0 - dot(tilt, tilt))));
  let metal = smoothstep(0.1, 0.8, surface.b);

  let lit = paint.rgb * quad.tint.rgb * mix(1.0, 0.62 + 0.56 * max(0.0, dot(normal, SUN)), metal);
  var finish = mix(lit, chrome(normal, quad.corner.x) * paint.a * (1.0 - quad.style.y), metal * quad.style.z);
  @if(FEATURES) { finish += litSurface(quad.position.xy, paint * 0.3, normal, metal * (3.0 + 7.0 * quad.style.z)); }
  return vec4f(finish + paint.a * quad.style.y, paint.a) * quad.tint.a;
}
