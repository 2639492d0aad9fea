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
    float forceScale;
    uint motes;
    uint slots;
    uint dots;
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

uniform highp sampler2D fireNoise;

uniform highp sampler2D fireHeat;

uniform highp sampler2D fireFronts;

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 quadCorner(uint index_1) {
    return ((vec2(float((index_1 & 1u)), float(((index_1 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 boxHalf() {
    vec2 _e2 = _group_0_binding_0_fs.viewHalf;
    return (_e2 * 1.1);
}

vec2 boxPoint(vec2 clip_1) {
    vec2 _e5 = boxHalf();
    return ((clip_1 * vec2(1.0, -1.0)) * _e5);
}

vec4 driftAt(vec2 uv) {
    vec4 _e4 = textureLod(source, vec2(uv), 0.0);
    return _e4;
}

vec4 noiseAt(vec2 position, float size, vec2 pace) {
    vec2 _e7 = _group_0_binding_0_fs.origin;
    float _e14 = _group_0_binding_0_fs.time;
    vec2 uv_1 = (((position / vec2(size)) + fract((_e7 / vec2(size)))) + ((pace * _e14) / vec2(64.0)));
    vec4 _e23 = textureLod(fireNoise, vec2(uv_1), 0.0);
    return ((_e23 * 2.0) - vec4(1.0));
}

vec2 toClip(vec2 position_1, vec2 extent) {
    return ((position_1 / extent) * vec2(1.0, -1.0));
}

vec2 boxUv(vec2 position_2) {
    vec2 _e1 = boxHalf();
    vec2 _e2 = toClip(position_2, _e1);
    vec2 _e3 = targetUv(_e2);
    return _e3;
}

vec4 aheadOfFronts(vec2 position_3, vec2 drift) {
    vec2 fold = ((drift * 23.0) * inversesqrt((529.0 + dot(drift, drift))));
    vec2 _e12 = boxUv((position_3 + fold));
    vec4 _e14 = textureLod(fireFronts, vec2(_e12), 0.0);
    return ((_e14 - vec4(0.5)) * 512.0);
}

vec4 fenced(vec4 heat_1, vec4 ahead, float softness) {
    float _e17 = _group_0_binding_0_fs.frontEnds.w;
    float outside = (clamp((1.0 + (min(min(ahead.x, ahead.y), min(ahead.z, ahead.w)) / softness)), 0.0, 1.0) * float((_e17 > 0.0)));
    float own = max(heat_1.x, max(heat_1.y, heat_1.z));
    return vec4((heat_1.xyz * mix(1.0, clamp((heat_1.w / max(own, 0.0001)), 0.0, 1.0), outside)), heat_1.w);
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec4 heat = vec4(0.0);
    float line = 0.0;
    float rim = 0.0;
    vec2 _e2 = targetUv(screen.clip);
    vec2 _e4 = boxPoint(screen.clip);
    vec4 _e5 = driftAt(_e2);
    vec2 drift_1 = _e5.xy;
    vec4 _e12 = noiseAt((_e4 + drift_1), 512.0, vec2(0.0, 1.0));
    vec4 _e22 = noiseAt(((_e4 + drift_1) + (9.0 * _e12.xy)), 256.0, vec2(5.0, -3.0));
    vec4 _e26 = textureLod(fireHeat, vec2(_e2), 0.0);
    heat = _e26;
    float _e35 = _group_0_binding_0_fs.frontEnds.w;
    if ((_e35 > 0.0)) {
        vec4 _e38 = aheadOfFronts(_e4, drift_1);
        vec4 ahead_1 = (_e38 + vec4((5.0 * clamp((_e22.w + _e12.z), -1.0, 1.0))));
        vec4 _e51 = _group_0_binding_0_fs.frontHeats;
        vec4 strengths = clamp(_e51, vec4(0.0), vec4(1.0));
        vec4 behind = max(-(ahead_1), vec4(0.0));
        vec4 _e57 = heat;
        vec4 _e59 = fenced(_e57, ahead_1, 2.5);
        heat = _e59;
        line = dot(strengths, clamp((vec4(1.2) - (abs((ahead_1 + vec4(1.5))) / vec4(3.0))), vec4(0.0), vec4(1.0)));
        rim = dot(strengths, (clamp((-(ahead_1) / vec4(2.0)), vec4(0.0), vec4(1.0)) * exp((-(behind) / vec4(20.0)))));
    }
    vec4 _e84 = heat;
    float _e86 = peak(_e84.xyz);
    float ridges = ((clamp((1.0 - (2.6 * abs(_e12.z))), 0.0, 1.0) * 0.6) + (clamp((1.0 - (2.2 * abs(_e22.z))), 0.0, 1.0) * 0.4));
    float _e128 = rim;
    float flame = max(0.0, (((min(_e86, 1.5) * ((0.45 + (0.75 * ridges)) + (0.3 * _e12.w))) + (min((4.0 * _e86), 1.0) * (((0.42 * ridges) * ridges) - 0.2))) + (0.45 * _e128)));
    vec4 _e134 = heat;
    vec3 hue = pow(((_e134.xyz / vec3(max(_e86, 0.0001))) + vec3(0.0001)), vec3(mix(1.9, 0.3, clamp((flame / 1.5), 0.0, 1.0))));
    float _e161 = line;
    vec3 light = ((((hue * flame) * (0.55 + (0.55 * flame))) * smoothstep(0.02, 0.08, _e86)) + (min(_e161, 1.0) * vec3(1.5, 1.42, 1.3)));
    float _e172 = _group_0_binding_0_fs.fireGain;
    _fs2p_location0 = vec4(sqrt(((light * _e172) / vec3(2.5))), 0.0);
    return;
}
