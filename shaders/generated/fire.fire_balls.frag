#version 300 es

precision highp float;
precision highp int;

struct Ball {
    vec4 position;
    vec4 place;
    vec4 fire;
};
struct Fireball {
    vec2 centre;
    float radius;
    float heat;
    float color;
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

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D fireNoise;

uniform highp sampler2D source;

uniform highp sampler2D fireCooled;

smooth in vec4 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
layout(location = 0) out vec4 _fs2p_location0;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 boxHalf() {
    vec2 _e2 = _group_0_binding_0_fs.viewHalf;
    return (_e2 * 1.1);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 boxUv(vec2 position_1) {
    vec2 _e1 = boxHalf();
    vec2 _e2 = toClip(position_1, _e1);
    vec2 _e3 = targetUv(_e2);
    return _e3;
}

vec4 noiseAt(vec2 position_2, float size, vec2 pace) {
    vec2 _e7 = _group_0_binding_0_fs.origin;
    float _e14 = _group_0_binding_0_fs.time;
    vec2 uv_1 = (((position_2 / vec2(size)) + fract((_e7 / vec2(size)))) + ((pace * _e14) / vec2(64.0)));
    vec4 _e23 = textureLod(fireNoise, vec2(uv_1), 0.0);
    return ((_e23 * 2.0) - vec4(1.0));
}

vec4 driftAt(vec2 uv) {
    vec4 _e4 = textureLod(source, vec2(uv), 0.0);
    return _e4;
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

void main() {
    Ball ball = Ball(gl_FragCoord, _vs2fs_location0, _vs2fs_location1);
    vec2 _e3 = boxUv(ball.place.zw);
    vec4 _e6 = driftAt(_e3);
    vec4 _e13 = noiseAt((ball.place.zw + _e6.xy), 512.0, vec2(0.0, 3.0));
    float billow = abs(_e13.z);
    float distance_ = (length(ball.place.xy) * (1.3 - (0.6 * min(billow, 0.5))));
    float heat = ((ball.fire.w * clamp(((1.0 - distance_) * 6.0), 0.0, 1.0)) * (1.6 - (1.05 * distance_)));
    vec4 cooled = textureLod(fireCooled, vec2(_e3), 0.0);
    float _e46 = peak(cooled.xyz);
    float _e53 = peak(ball.fire.xyz);
    _fs2p_location0 = vec4((ball.fire.xyz * max(0.0, (heat - _e46))), max(0.0, ((heat * _e53) - cooled.w)));
    return;
}
