#version 300 es

precision highp float;
precision highp int;

struct Image {
    vec4 position;
    vec2 uv;
    vec4 tint;
};
struct Billboard {
    vec2 centre;
    vec2 along;
    vec2 across;
    uint redGreen;
    uint blueAlpha;
    vec4 region;
};
struct Uniforms {
    vec2 viewHalf;
    vec2 boxHalf;
    vec2 cameraShift;
    vec2 dustOffset;
    vec4 skyOffset;
    vec2 lightSize;
    float lightScale;
    float pixel;
    float dt;
    float time;
    float textureUp;
    float seed;
    vec3 moteColorA;
    float moteDt;
    vec3 moteColorB;
    float filaments;
    vec3 nebulaColorA;
    float haze;
    vec3 nebulaColorB;
    float vignette;
    vec3 spaceColor;
    float invert;
    vec3 edgeGlow;
    float reseed;
    vec3 nebulaRim;
    float wisps;
    vec4 skyAxes;
    vec4 dustShape;
    vec2 dustLean;
    float compression;
    float bloom;
    vec2 origin;
    float gatherCompression;
    float forceScale;
    uint motes;
    uint wideMotes;
    uint slots;
    uint dots;
    uint wideDots;
    uint bornFirst;
    uint born;
    uint runs;
    uint births;
    uint firstObstacle;
    uint obstacles;
    vec4 moteLaunch;
    vec4 moteFlight;
    vec4 moteGlow[4];
    vec4 pages[160];
};
const uint SLOTS_PER_ROW = 1024u;

uniform highp usampler2D billboards;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;

Billboard unpackBillboard(uvec4 t0_, uvec4 t1_, uvec4 t2_) {
    return Billboard(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.xy), t1_.z, t1_.w, uintBitsToFloat(t2_.xyzw));
}

uvec2 slotPart(uint slot, uint part) {
    return uvec2(((3u * (slot & 1023u)) + part), (slot / SLOTS_PER_ROW));
}

vec2 quadCorner(uint index_1) {
    return ((vec2(float((index_1 & 1u)), float(((index_1 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 unpackPair(uint bits) {
    return (vec2(float((bits & 65535u)), float((bits >> 16u))) / vec2(65536.0));
}

vec2 unpackLight(uint bits_1) {
    vec2 _e1 = unpackPair(bits_1);
    vec2 root = (_e1 * 16.0);
    return (root * root);
}

void main() {
    uint index = uint(gl_VertexID);
    uvec2 _e5 = slotPart((index / 4u), 0u);
    uvec4 _e7 = texelFetch(billboards, ivec2(_e5), 0);
    uvec2 _e12 = slotPart((index / 4u), 1u);
    uvec4 _e14 = texelFetch(billboards, ivec2(_e12), 0);
    uvec2 _e19 = slotPart((index / 4u), 2u);
    uvec4 _e21 = texelFetch(billboards, ivec2(_e19), 0);
    Billboard _e22 = unpackBillboard(_e7, _e14, _e21);
    vec2 _e23 = quadCorner(index);
    vec2 _e35 = _group_0_binding_0_vs.viewHalf;
    vec2 _e36 = toClip(((_e22.centre + (_e22.along * _e23.x)) + (_e22.across * _e23.y)), _e35);
    vec2 _e51 = unpackLight(_e22.redGreen);
    vec2 _e53 = unpackLight(_e22.blueAlpha);
    Image _tmp_return = Image(vec4(_e36, 0.0, 1.0), mix(_e22.region.xy, _e22.region.zw, ((_e23 * 0.5) + vec2(0.5))), vec4(_e51, _e53));
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.uv;
    _vs2fs_location1 = _tmp_return.tint;
    return;
}
