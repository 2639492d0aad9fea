#version 300 es

precision highp float;
precision highp int;

struct Face {
    vec4 position;
    vec2 place;
    vec4 low;
    vec4 high;
    vec4 air;
    vec4 veins;
    vec4 sun;
    vec4 map;
};
struct Globe {
    vec2 centre;
    float radius;
    float tilt;
    float low;
    float high;
    float air;
    float veins;
    float sea;
    float cloud;
    float bands;
    float relief;
    float rings;
    float seed;
    float spin;
    float haze;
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
struct Dust {
    float density;
    float burnt;
    vec2 current;
};
const vec3 SUN = vec3(-0.72, -0.56, 0.41);
const vec2 RING_TILT = vec2(0.27, 0.963);
const uint TABLE_WIDTH = 1024u;

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;
flat out vec4 _vs2fs_location2;
flat out vec4 _vs2fs_location3;
flat out vec4 _vs2fs_location4;
flat out vec4 _vs2fs_location5;
flat out vec4 _vs2fs_location6;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Globe loadGlobe(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    vec4 _e6 = recordPart(at_1, 2u);
    vec4 _e8 = recordPart(at_1, 3u);
    return Globe(_e2.xy, _e2.z, _e2.w, _e4.x, _e4.y, _e4.z, _e4.w, _e6.x, _e6.y, _e6.z, _e6.w, _e8.x, _e8.y, _e8.z, _e8.w);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

bool hasDustMap() {
    float _e3 = _group_0_binding_0_vs.dustMapHalf.x;
    return (_e3 > 0.0);
}

void main() {
    uint index = uint(gl_VertexID);
    Globe _e3 = loadGlobe((index / 4u));
    vec2 _e4 = quadCorner(index);
    vec2 place = (_e4 * vec2(((_e3.rings > 0.0) ? 2.05 : 1.16), 1.16));
    vec2 _e20 = heading((_e3.tilt / 6.2831855));
    vec2 _e21 = rotate((place * _e3.radius), _e20);
    vec2 _e25 = _group_0_binding_0_vs.viewHalf;
    vec2 _e26 = toClip((_e3.centre + _e21), _e25);
    vec3 _e32 = unpackColor(uint(_e3.low));
    vec3 _e37 = unpackColor(uint(_e3.high));
    vec3 _e42 = unpackColor(uint(_e3.air));
    vec3 _e47 = unpackColor(uint(_e3.veins));
    vec2 _e57 = heading((-(_e3.tilt) / 6.2831855));
    vec2 _e58 = rotate(vec2(-0.72, -0.56), _e57);
    float _e67 = _group_0_binding_0_vs.pixel;
    Face _tmp_return = Face(vec4(_e26, 0.0, 1.0), place, vec4(_e32, _e3.sea), vec4(_e37, _e3.cloud), vec4(_e42, _e3.bands), vec4(_e47, _e3.relief), vec4(_e58, 0.41, _e3.rings), vec4(_e3.spin, _e3.seed, (_e3.radius / _e67), _e3.haze));
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.place;
    _vs2fs_location1 = _tmp_return.low;
    _vs2fs_location2 = _tmp_return.high;
    _vs2fs_location3 = _tmp_return.air;
    _vs2fs_location4 = _tmp_return.veins;
    _vs2fs_location5 = _tmp_return.sun;
    _vs2fs_location6 = _tmp_return.map;
    return;
}
