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

smooth in vec3 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
layout(location = 0) out vec4 _fs2p_location0;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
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
    Splash splash = Splash(gl_FragCoord, _vs2fs_location0, _vs2fs_location1);
    vec2 offset_2 = splash.offset.xy;
    vec2 side = vec2(splash.offset.z, 0.0);
    vec2 _e9 = velocityAt((offset_2 - side), splash.strength);
    vec2 _e14 = velocityAt((offset_2 - side.yx), splash.strength);
    float _e18 = bump(offset_2);
    _fs2p_location0 = vec4(_e9.x, _e14.y, (splash.strength.w * _e18), 0.0);
    return;
}
