#version 300 es

precision highp float;
precision highp int;

struct Shade {
    vec4 position;
    vec2 place;
    vec4 lamp;
    float darkness;
};
struct Veil {
    vec2 centre;
    float angle;
    float darkness;
    float radius;
    float reach;
    float halfAngle;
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
const vec3 HAZE = vec3(0.1, 0.135, 0.17);
const uint TABLE_WIDTH = 1024u;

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

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

float dither(vec2 pixel) {
    return ((fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0);
}

void main() {
    Shade shade = Shade(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2);
    float distance_ = length(shade.place);
    vec2 fall = (vec2(1.0) - smoothstep(vec2(0.7), vec2(1.2), (vec2(distance_) / shade.lamp.xy)));
    float within = ((shade.place.x * shade.lamp.w) - (abs(shade.place.y) * shade.lamp.z));
    float beam = (fall.y * smoothstep(-1.0, 1.0, (within / (4.0 + (0.08 * distance_)))));
    float _e51 = dither(shade.position.xy);
    vec3 haze = ((HAZE * ((beam * (1.25 - (distance_ / shade.lamp.y))) + (0.2 * fall.x))) + vec3(_e51));
    _fs2p_location0 = (vec4(haze, ((1.0 - fall.x) * (1.0 - beam))) * shade.darkness);
    return;
}
