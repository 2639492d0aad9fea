#version 300 es

precision highp float;
precision highp int;

struct Image {
    vec4 position;
    vec2 uv;
    vec4 tint;
    float flash;
};
struct Sprite {
    vec2 centre;
    vec2 extent;
    vec2 facing;
    float shape;
    float flash;
    float color;
    float gain;
    float cover;
    float sheen;
    vec4 detail;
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
const uint TABLE_WIDTH = 1024u;
const uint ATLAS_LEVELS = 4u;

uniform highp sampler2D atlas;

smooth in vec2 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
flat in float _vs2fs_location2;
layout(location = 0) out vec4 _fs2p_location0;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

vec4 tintOf(Sprite sprite_2) {
    vec3 _e3 = unpackColor(uint(sprite_2.color));
    return vec4(((_e3 * sprite_2.gain) * (1.0 - sprite_2.flash)), sprite_2.cover);
}

vec4 shadeImage(vec4 texel, vec4 tint, float flash) {
    return ((texel * tint) + vec4(vec3((texel.w * flash)), 0.0));
}

void main() {
    Image image = Image(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2);
    vec4 _e4 = texture(atlas, vec2(image.uv));
    vec4 _e7 = shadeImage(_e4, image.tint, image.flash);
    _fs2p_location0 = _e7;
    return;
}
