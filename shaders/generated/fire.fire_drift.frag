#version 300 es

precision highp float;
precision highp int;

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
struct Screen {
    vec4 position;
    vec2 clip;
};
struct Dust {
    float density;
    float burnt;
    vec2 current;
};
const vec2 FORGETTING = vec2(3.5, 0.5);

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D fireNoise;

uniform highp sampler2D fluid;

uniform highp sampler2D dustMap;

uniform highp sampler2D fireHeat;

uniform highp sampler2D source;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

vec4 noiseAt(vec2 position, float size, vec2 pace) {
    vec2 _e7 = _group_0_binding_0_fs.origin;
    float _e14 = _group_0_binding_0_fs.time;
    vec2 uv_1 = (((position / vec2(size)) + fract((_e7 / vec2(size)))) + ((pace * _e14) / vec2(64.0)));
    vec4 _e23 = textureLod(fireNoise, vec2(uv_1), 0.0);
    return ((_e23 * 2.0) - vec4(1.0));
}

vec2 swirlAt(vec2 position_1) {
    vec4 _e5 = noiseAt(position_1, 1024.0, vec2(1.0, 1.0));
    float _e9 = _group_0_binding_0_fs.fireTurbulence;
    return (_e5.xy * _e9);
}

Screen coverScreen(uint index_1) {
    vec2 clip_2 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_2, 0.0, 1.0), clip_2);
}

vec2 boxHalf() {
    vec2 _e2 = _group_0_binding_0_fs.viewHalf;
    return (_e2 * 1.1);
}

vec2 boxPoint(vec2 clip) {
    vec2 _e5 = boxHalf();
    return ((clip * vec2(1.0, -1.0)) * _e5);
}

vec2 driftOf(vec4 texel, float dt) {
    return ((texel.xy + (texel.zw * clamp(((0.5 * dt) / 0.03), -1.0, 1.0))) * dt);
}

bool hasDustMap() {
    float _e3 = _group_0_binding_0_fs.dustMapHalf.x;
    return (_e3 > 0.0);
}

Dust dustAt(vec2 position_2) {
    Dust here = Dust(1.0, 0.0, vec2(0.0));
    bool _e7 = hasDustMap();
    if (_e7) {
        vec2 _e12 = _group_0_binding_0_fs.dustMapCentre;
        vec2 _e16 = _group_0_binding_0_fs.dustMapHalf;
        vec4 texel_1 = textureLod(dustMap, vec2(((((position_2 - _e12) / _e16) * 0.5) + vec2(0.5))), 0.0);
        here = Dust(texel_1.x, texel_1.y, ((((texel_1.zw * 255.0) / vec2(127.0)) - vec2(1.0)) * 254.0));
    }
    Dust _e39 = here;
    return _e39;
}

vec2 ambientAt(vec2 position_3) {
    vec2 _e3 = _group_0_binding_0_fs.fluidCurrent;
    Dust _e4 = dustAt(position_3);
    return (_e3 + _e4.current);
}

vec4 fluidAt(vec2 position_4) {
    vec2 _e3 = _group_0_binding_0_fs.fluidCentre;
    vec2 place = (position_4 - _e3);
    vec2 _e8 = _group_0_binding_0_fs.fluidHalf;
    if (all(lessThan(abs(place), _e8))) {
        vec2 _e15 = _group_0_binding_0_fs.fluidHalf;
        vec4 _e23 = textureLod(fluid, vec2((((place / _e15) * 0.5) + vec2(0.5))), 0.0);
        return _e23;
    }
    vec2 _e24 = ambientAt(position_4);
    return vec4(_e24, 0.0, 0.0);
}

vec2 targetUv(vec2 clip_1) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip_1 * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 toClip(vec2 position_5, vec2 extent) {
    return ((position_5 / extent) * vec2(1.0, -1.0));
}

vec2 boxUv(vec2 position_6) {
    vec2 _e1 = boxHalf();
    vec2 _e2 = toClip(position_6, _e1);
    vec2 _e3 = targetUv(_e2);
    return _e3;
}

vec3 upstream(vec2 position_7, vec2 velocity) {
    float _e4 = _group_0_binding_0_fs.fireDt;
    vec2 _e9 = _group_0_binding_0_fs.cameraShift;
    vec2 _e11 = boxUv(((position_7 - (velocity * _e4)) + _e9));
    float _e14 = _group_0_binding_0_fs.fireKept;
    return vec3(_e11, (_e14 * float(all(lessThan(abs((_e11 - vec2(0.5))), vec2(0.5))))));
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec4 driftAt(vec2 uv) {
    vec4 _e4 = textureLod(source, vec2(uv), 0.0);
    return _e4;
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec2 _e2 = boxPoint(screen.clip);
    float dt_1 = _group_0_binding_0_fs.fireDt;
    float back = min(-(dt_1), -1e-6);
    vec4 _e9 = fluidAt(_e2);
    vec2 _e10 = driftOf(_e9, back);
    vec2 _e15 = _group_0_binding_0_fs.fireWind;
    vec2 steady = ((_e10 / vec2(back)) + _e15);
    vec2 _e19 = swirlAt(_e2);
    vec2 _e23 = swirlAt((_e2 - ((0.5 * dt_1) * (steady + _e19))));
    vec2 velocity_1 = (steady + _e23);
    vec3 _e25 = upstream(_e2, velocity_1);
    vec4 _e30 = textureLod(fireHeat, vec2(_e25.xy), 0.0);
    float _e32 = peak(_e30.xyz);
    float warmth = clamp((8.0 * _e32), 0.0, 1.0);
    vec4 _e37 = driftAt(_e25.xy);
    vec2 drift = (((_e37.xy * _e25.z) - (velocity_1 * dt_1)) * exp((-(dt_1) * mix(3.5, 0.5, warmth))));
    _fs2p_location0 = vec4(drift, velocity_1);
    return;
}
