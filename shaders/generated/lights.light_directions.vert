#version 300 es

precision highp float;
precision highp int;

struct Pool {
    vec4 position;
    vec2 offset;
    vec3 color;
    vec2 place;
};
struct Light {
    vec2 centre;
    float radius;
    float height;
    float color;
    float gain;
    float row;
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
flat out vec3 _vs2fs_location1;
flat out vec2 _vs2fs_location2;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Light loadLight(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    return Light(_e2.xy, _e2.z, _e2.w, _e4.x, _e4.y, _e4.z);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

Pool poolCorner(uint index_3) {
    Light _e3 = loadLight((index_3 / 4u));
    vec2 _e4 = quadCorner(index_3);
    vec2 _e11 = _group_0_binding_0_vs.viewHalf;
    vec2 _e12 = toClip((_e3.centre + (_e4 * _e3.radius)), _e11);
    vec3 _e18 = unpackColor(uint(_e3.color));
    return Pool(vec4(_e12, 0.0, 1.0), _e4, (_e18 * max(_e3.gain, 0.0)), vec2((_e3.height / max(_e3.radius, 1e-6)), ((_e3.row + 0.5) / 32.0)));
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

void main() {
    uint index = uint(gl_VertexID);
    Pool _e1 = poolCorner(index);
    gl_Position = _e1.position;
    _vs2fs_location0 = _e1.offset;
    _vs2fs_location1 = _e1.color;
    _vs2fs_location2 = _e1.place;
    return;
}
