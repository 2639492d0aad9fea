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

uniform highp sampler2D atlas;

smooth in vec2 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
layout(location = 0) out vec4 _fs2p_location0;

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
    Image image = Image(gl_FragCoord, _vs2fs_location0, _vs2fs_location1);
    vec4 _e4 = texture(atlas, vec2(image.uv));
    _fs2p_location0 = (_e4 * image.tint);
    return;
}
