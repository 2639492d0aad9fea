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

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;
flat out vec3 _vs2fs_location2;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Force loadForce(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    vec4 _e6 = recordPart(at_1, 2u);
    return Force(_e2.xy, _e2.z, _e2.w, _e4.xy, _e4.z, _e4.w, _e6.x, _e6.y);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

void main() {
    uint index = uint(gl_VertexID);
    Force _e3 = loadForce((index / 4u));
    vec2 _e4 = quadCorner(index);
    vec2 _e11 = _group_0_binding_0_vs.boxHalf;
    vec2 _e12 = toClip((_e3.centre + (_e4 * _e3.radius)), _e11);
    float _e22 = _group_0_binding_0_vs.forceScale;
    Patch _tmp_return = Patch(vec4(_e12, 0.0, 1.0), _e4, (vec4(_e3.push, _e3.outward, _e3.swirl) / vec4(_e22)), vec3(_e3.hollow, _e3.ragged, _e3.seed));
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.corner;
    _vs2fs_location1 = _tmp_return.strength;
    _vs2fs_location2 = _tmp_return.shape;
    return;
}
