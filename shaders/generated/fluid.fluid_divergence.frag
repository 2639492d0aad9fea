#version 300 es

precision highp float;
precision highp int;

struct Screen {
    vec4 position;
    vec2 clip;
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
const ivec2 RIGHT = ivec2(1, 0);
const ivec2 DOWN = ivec2(0, 1);

uniform highp sampler2D stirred;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D pressure;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

Screen coverScreen(uint index_1) {
    vec2 clip = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip, 0.0, 1.0), clip);
}

ivec2 gridSize() {
    vec2 _e2 = _group_0_binding_0_fs.fluidHalf;
    float _e7 = _group_0_binding_0_fs.fluidCell;
    return ivec2((((2.0 * _e2) / vec2(_e7)) + vec2(0.5)));
}

ivec2 onGrid(ivec2 cell) {
    ivec2 _e3 = gridSize();
    return min(max(cell, ivec2(0)), (_e3 - ivec2(1)));
}

vec4 stirredAt(ivec2 cell_1) {
    ivec2 _e2 = onGrid(cell_1);
    vec4 texel = texelFetch(stirred, _e2, 0);
    return vec4(clamp(texel.xyz, vec3(-2000.0), vec3(2000.0)), float((texel.w < 0.5)));
}

vec2 placeOf(vec2 pixel) {
    vec2 _e3 = _group_0_binding_0_fs.fluidCentre;
    vec2 _e6 = _group_0_binding_0_fs.fluidHalf;
    float _e10 = _group_0_binding_0_fs.fluidCell;
    return ((_e3 - _e6) + (pixel * _e10));
}

bool wasOnGrid(vec2 position) {
    vec2 _e3 = _group_0_binding_0_fs.fluidLastCentre;
    vec2 _e8 = _group_0_binding_0_fs.fluidLastHalf;
    float _e11 = _group_0_binding_0_fs.fluidCell;
    return all(lessThan(abs((position - _e3)), (_e8 - vec2(_e11))));
}

vec2 lastUv(vec2 position_1) {
    vec2 _e3 = _group_0_binding_0_fs.fluidLastCentre;
    vec2 _e7 = _group_0_binding_0_fs.fluidLastHalf;
    return ((((position_1 - _e3) / _e7) * 0.5) + vec2(0.5));
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    float last = 0.0;
    ivec2 cell_2 = ivec2(screen.position.xy);
    vec4 _e4 = stirredAt(cell_2);
    vec4 _e7 = stirredAt((cell_2 - RIGHT));
    vec4 _e10 = stirredAt((cell_2 + RIGHT));
    vec4 _e13 = stirredAt((cell_2 - DOWN));
    vec4 _e16 = stirredAt((cell_2 + DOWN));
    float outflow = ((((_e10.x * _e10.w) - (_e4.x * _e7.w)) + (_e16.y * _e16.w)) - (_e4.y * _e13.w));
    float curl = (0.5 * (((_e10.y - _e7.y) - _e16.x) + _e13.x));
    vec2 _e43 = placeOf(screen.position.xy);
    bool _e46 = wasOnGrid(_e43);
    if (_e46) {
        vec2 _e49 = lastUv(_e43);
        vec4 _e51 = textureLod(pressure, vec2(_e49), 0.0);
        last = _e51.x;
    }
    float _e59 = _group_0_binding_0_fs.fluidCell;
    float swell = (clamp(_e4.z, -30.0, 30.0) * _e59);
    float _e61 = last;
    _fs2p_location0 = (vec4((0.8 * _e61), (outflow - swell), 1.0, curl) * _e4.w);
    return;
}
