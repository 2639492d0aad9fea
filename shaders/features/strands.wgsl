// Motes that are born together along one curve, and die together. The flow draws such a strand out
// into threads, where motes born one by one would blur to fog.

import package::features::dust_map::dustAt;
import package::features::flow::{driftOf, fluidAt};
import package::layouts::{BUNDLE, Body, STRAND_ROW, TABLE_WIDTH, loadStrand};
import package::lib::bindings::{dust, tiled, uniforms};
import package::lib::color::packColor;
import package::lib::random::{halves, hash};
import package::lib::space::{directionOf, dustUv, heading};
import package::lib::tables::recordPart;

// The share of its light that a mote keeps where the dust is thinnest.
const THIN_LIGHT = 0.58;
// A mote glows as if pushed to this speed, times the root of how sharply the flow turns it.
const EDDY_GLOW = 17.0;

fn groupOf(slot: u32) -> u32 {
  return slot / u32(BUNDLE) % u32(max(uniforms.moteGroups, 1.0));
}

fn isInStrand(slot: u32) -> bool {
  return f32(groupOf(slot)) < uniforms.strands;
}

fn strandOf(slot: u32) -> u32 {
  return u32(STRAND_ROW) * TABLE_WIDTH / 4u + groupOf(slot);
}

fn isStrandNew(slot: u32) -> bool {
  return recordPart(strandOf(slot), 0u).x > 0.0;
}

// Every bundle is spread along the whole strand, so that it stays whole with any number of motes.
fn bornInStrand(slot: u32) -> Body {
  let strand = loadStrand(strandOf(slot));
  let bundle = slot / u32(BUNDLE) / u32(uniforms.moteGroups);
  let thread = f32(bundle % u32(strand.threads));
  let t = (f32(slot % u32(BUNDLE)) + fract(f32(bundle / u32(strand.threads)) * 0.618034)) / BUNDLE;
  let middle = mix(strand.early, strand.late, t);
  let before = mix(mix(strand.start, strand.early, t), middle, t);
  let after = mix(middle, mix(strand.late, strand.end, t), t);
  let along = directionOf(after - before);

  // Most lie close to its line, and a few make a soft skirt. It wavers, and frays at its ends.
  let random = halves(hash(slot ^ hash(u32(uniforms.seed))));
  let off = 2.0 * random.x - 1.0;
  let taper = 4.0 * t * (1.0 - t);
  let waver = heading(1.7 * t + 31.0 * strand.life).x + 0.4 * heading(4.3 * t + 57.0 * strand.life).x;
  let comb = (thread - 0.5 * strand.threads + 0.5) * strand.gap * (1.0 + 0.5 * heading(0.8 * t + 13.0 * strand.life).x);
  let aside = comb + strand.width * off * (0.25 + off * off * off * off) * (2.0 - taper) + 2.0 * waver;
  let position = mix(before, after, t) + vec2f(-along.y, along.x) * aside;

  let hue = saturate(textureSampleLevel(dust, tiled, dustUv(position), 0.0).g + strand.hue + 0.1 * thread);
  let color = mix(uniforms.moteColorA, uniforms.moteColorB, hue) * strand.shade * min(1.0, 1.6 * taper);
  return Body(position, vec2f(0.0), strand.age, strand.life, 0.0, packColor(color));
}

// A mote after the fluid has carried it for a picture.
fn ridden(before: Body) -> Body {
  var mote = before;
  let ride = uniforms.moteFlight.w;
  if (ride != 0.0) {
    let texel = fluidAt(mote.position);
    mote.position += driftOf(texel, uniforms.moteDt) * ride;
    mote.glow = max(mote.glow, EDDY_GLOW * sqrt(length(texel.zw)));
  }
  return mote;
}

// The share of its light that a mote shows, by the dust where it now is.
fn moteShade(position: vec2f) -> f32 {
  let here = dustAt(position);
  return mix(THIN_LIGHT, 1.0, here.density) * (1.0 - here.burnt);
}
