#version 300 es

precision highp float;
precision highp int;

struct Splash {
    vec4 position;
    vec3 offset;
    vec4 strength;
};
struct Stir {
    vec2 centre;
    float radius;
    float spin;
    vec2 velocity;
    float blast;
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

smooth out vec3 _vs2fs_location0;
flat out vec4 _vs2fs_location1;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Stir loadStir(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    return Stir(_e2.xy, _e2.z, _e2.w, _e4.xy, _e4.z);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec4 gridClip(vec2 position) {
    vec2 _e3 = _group_0_binding_0_vs.fluidCentre;
    vec2 _e7 = _group_0_binding_0_vs.fluidHalf;
    float _e11 = _group_0_binding_0_vs.textureUp;
    return vec4((((position - _e3) / _e7) * vec2(1.0, _e11)), 0.0, 1.0);
}

float bump(vec2 offset) {
    float inside = max(0.0, (1.0 - dot(offset, offset)));
    return (inside * inside);
}

vec2 velocityAt(vec2 offset_1, vec4 strength) {
    vec2 turning = (vec2(-(offset_1.y), offset_1.x) * exp((0.5 - (0.5 * dot(offset_1, offset_1)))));
    float _e14 = bump(offset_1);
    return ((strength.xy * _e14) + (strength.z * turning));
}

void main() {
    uint index = uint(gl_VertexID);
    Stir _e3 = loadStir((index / 4u));
    float _e7 = _group_0_binding_0_vs.fluidCell;
    float radius = max(_e3.radius, _e7);
    vec2 _e9 = quadCorner(index);
    vec2 offset_2 = (_e9 * ((_e3.spin != 0.0) ? 3.6 : 1.2));
    vec4 strength_1 = vec4(_e3.velocity, _e3.spin, ((3.0 * _e3.blast) / 0.16));
    vec4 _e28 = gridClip((_e3.centre + (offset_2 * radius)));
    float _e31 = _group_0_binding_0_vs.fluidCell;
    Splash _tmp_return = Splash(_e28, vec3(offset_2, ((0.5 * _e31) / radius)), clamp(strength_1, vec4(-2000.0), vec4(2000.0)));
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.offset;
    _vs2fs_location1 = _tmp_return.strength;
    return;
}
