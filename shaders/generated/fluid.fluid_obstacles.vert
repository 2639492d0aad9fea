#version 300 es

precision highp float;
precision highp int;

struct Solid {
    vec4 position;
    vec2 corner;
};
struct Obstacle {
    vec2 centre;
    vec2 extent;
    vec2 facing;
    float radius;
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
    vec2 fluidCentre;
    vec2 fluidHalf;
    vec2 litCentre;
    vec2 litHalf;
    float lightHaze;
    float fireDt;
    float fireAgeing;
    float fireKept;
    vec2 fireWind;
    float fireTurbulence;
    float fireGain;
    vec4 frontEnds;
    vec4 frontDistances;
    vec4 frontHeats;
    vec4 frontColors;
    float firstEdge;
    float outwardFronts;
    vec2 fluidLastCentre;
    vec2 fluidLastHalf;
    vec2 fluidCurrent;
    float fluidCell;
    float fluidDt;
    float fluidResponse;
    float fluidDrag;
    float fluidTurbulence;
    float moteGroups;
    vec2 dustMapCentre;
    vec2 dustMapHalf;
    vec3 ashColor;
    float strands;
};
const uint TABLE_WIDTH = 1024u;

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Obstacle loadObstacle(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    return Obstacle(_e2.xy, _e2.zw, _e4.xy, _e4.z);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec4 gridClip(vec2 position) {
    vec2 _e3 = _group_0_binding_0_vs.fluidCentre;
    vec2 _e7 = _group_0_binding_0_vs.fluidHalf;
    float _e11 = _group_0_binding_0_vs.textureUp;
    return vec4((((position - _e3) / _e7) * vec2(1.0, _e11)), 0.0, 1.0);
}

void main() {
    uint index = uint(gl_VertexID);
    Obstacle _e3 = loadObstacle((index / 4u));
    vec2 _e4 = quadCorner(index);
    bool isRound = (_e3.radius > 0.0);
    float _e11 = _group_0_binding_0_vs.fluidCell;
    vec2 extent = max(_e3.extent, vec2((0.75 * _e11)));
    vec2 _e18 = rotate((_e4 * extent), _e3.facing);
    vec2 offset = (isRound ? (_e4 * _e3.radius) : _e18);
    vec4 _e24 = gridClip((_e3.centre + offset));
    Solid _tmp_return = Solid(_e24, (_e4 * float(isRound)));
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.corner;
    return;
}
