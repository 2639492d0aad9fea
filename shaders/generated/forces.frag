#version 300 es

precision highp float;
precision highp int;

struct Patch {
    vec4 position;
    vec2 corner;
    vec4 strength;
    vec3 shape;
};
struct Force {
    vec2 centre;
    float radius;
    float hollow;
    vec2 push;
    float outward;
    float swirl;
    float ragged;
    float seed;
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

uniform highp sampler2D sky;

smooth in vec2 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
flat in vec3 _vs2fs_location2;
layout(location = 0) out vec4 _fs2p_location0;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

void main() {
    Patch area = Patch(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2);
    float hollow = area.shape.x;
    float ragged = area.shape.y;
    float distance_ = length(area.corner);
    vec2 outward = (area.corner / vec2(max(distance_, 0.08)));
    vec4 _e24 = textureLod(sky, vec2(((outward * 0.045) + (area.shape.z * vec2(1.0, 7.31)))), 0.0);
    float tear = ((_e24.w * 2.0) - 1.0);
    float across = ((distance_ - hollow) / (1.0 - hollow));
    float profile = max(0.0, (1.0 - (across * across)));
    float weight = ((profile * profile) * max(0.0, (1.0 + ((2.2 * ragged) * tear))));
    vec2 force = (weight * ((area.strength.xy + (outward * area.strength.z)) + (vec2(-(outward.y), outward.x) * area.strength.w)));
    _fs2p_location0 = max(vec4(force, -(force)), vec4(0.0));
    return;
}
