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
layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D source;

uniform highp sampler2D fireHeat;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

Screen coverScreen(uint index_1) {
    vec2 clip_2 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_2, 0.0, 1.0), clip_2);
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 boxHalf() {
    vec2 _e2 = _group_0_binding_0_fs.viewHalf;
    return (_e2 * 1.1);
}

vec2 boxUv(vec2 position_1) {
    vec2 _e1 = boxHalf();
    vec2 _e2 = toClip(position_1, _e1);
    vec2 _e3 = targetUv(_e2);
    return _e3;
}

vec3 upstream(vec2 position_2, vec2 velocity) {
    float _e4 = _group_0_binding_0_fs.fireDt;
    vec2 _e9 = _group_0_binding_0_fs.cameraShift;
    vec2 _e11 = boxUv(((position_2 - (velocity * _e4)) + _e9));
    float _e14 = _group_0_binding_0_fs.fireKept;
    return vec3(_e11, (_e14 * float(all(lessThan(abs((_e11 - vec2(0.5))), vec2(0.5))))));
}

vec2 boxPoint(vec2 clip_1) {
    vec2 _e5 = boxHalf();
    return ((clip_1 * vec2(1.0, -1.0)) * _e5);
}

vec4 driftAt(vec2 uv) {
    vec4 _e4 = textureLod(source, vec2(uv), 0.0);
    return _e4;
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

float dither(vec2 pixel) {
    return ((fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0);
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec2 _e2 = boxPoint(screen.clip);
    vec2 _e4 = targetUv(screen.clip);
    vec4 _e5 = driftAt(_e4);
    vec3 _e7 = upstream(_e2, _e5.zw);
    vec4 _e12 = textureLod(fireHeat, vec2(_e7.xy), 0.0);
    vec4 heat = (_e12 * _e7.z);
    float _e16 = peak(heat.xyz);
    float was = max(_e16, 0.0001);
    float _e21 = _group_0_binding_0_fs.fireAgeing;
    float lost = (1.0 - exp((-3.4 * _e21)));
    float _e31 = _group_0_binding_0_fs.seed;
    float _e36 = dither((screen.position.xy + vec2((_e31 - 64.0 * trunc(_e31 / 64.0)))));
    float rounding = (_e36 * float((lost > 0.0)));
    float now = (mix(min(was, 1.6), -0.05, lost) + rounding);
    _fs2p_location0 = (heat * (max(now, 0.0) / was));
    return;
}
