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

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;
flat out float _vs2fs_location2;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Veil loadVeil(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    return Veil(_e2.xy, _e2.z, _e2.w, _e4.x, _e4.y, _e4.z);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 toWorld(vec2 clip) {
    vec2 _e7 = _group_0_binding_0_vs.viewHalf;
    return ((clip * vec2(1.0, -1.0)) * _e7);
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

float dither(vec2 pixel) {
    return ((fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0);
}

void main() {
    uint index = uint(gl_VertexID);
    Veil _e3 = loadVeil((index / 4u));
    vec2 _e4 = quadCorner(index);
    vec2 _e8 = toWorld(_e4);
    vec2 _e15 = heading((-(_e3.angle) / 6.2831855));
    vec2 _e16 = rotate((_e8 - _e3.centre), _e15);
    vec2 _e26 = heading((_e3.halfAngle / 6.2831855));
    Shade _tmp_return = Shade(vec4(_e4, 0.0, 1.0), _e16, vec4(max(vec2(_e3.radius, _e3.reach), vec2(0.001)), _e26), _e3.darkness);
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.place;
    _vs2fs_location1 = _tmp_return.lamp;
    _vs2fs_location2 = _tmp_return.darkness;
    return;
}
