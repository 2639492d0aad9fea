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
    vec2 fold = ((drift * 20.0) * inversesqrt((400.0 + dot(drift, drift))));
    vec2 _e12 = boxUv((position_3 + fold));
    vec4 _e14 = textureLod(fireFronts, vec2(_e12), 0.0);
    return ((_e14 - vec4(0.5)) * 512.0);
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec4 fenced(vec4 heat_1, vec4 ahead, float softness) {
    vec4 _e5 = _group_0_binding_0_fs.frontDistances;
    bvec4 isInward = lessThan(_e5, vec4(0.0));
    vec4 outward = mix(ahead, vec4(512.0), isInward);
    vec4 inward = mix(vec4(-512.0), ahead, isInward);
    float _e24 = _group_0_binding_0_fs.outwardFronts;
    float beyond = ((_e24 > 0.0) ? min(min(outward.x, outward.y), min(outward.z, outward.w)) : -512.0);
    float _e31 = peak(inward.xyz);
    float strayed = clamp((1.0 + (max(beyond, max(inward.w, _e31)) / softness)), 0.0, 1.0);
    float _e41 = peak(heat_1.xyz);
    return vec4((heat_1.xyz * mix(1.0, clamp((heat_1.w / max(_e41, 0.0001)), 0.0, 1.0), strayed)), heat_1.w);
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
    float _e8 = fwidth(_e4.x);
    float thickness = max(3.0, _e8);
    vec2 _e11 = fwidth(drift_1);
    float stretch = length(_e11);
    vec4 _e18 = noiseAt((_e4 + drift_1), 512.0, vec2(0.0, 1.0));
    vec4 _e28 = noiseAt(((_e4 + drift_1) + (9.0 * _e18.xy)), 256.0, vec2(5.0, -3.0));
    vec4 _e32 = textureLod(fireHeat, vec2(_e2), 0.0);
    heat = _e32;
    float _e41 = _group_0_binding_0_fs.frontEnds.w;
    if ((_e41 > 0.0)) {
        vec4 _e44 = aheadOfFronts(_e4, drift_1);
        vec4 ahead_1 = (_e44 + vec4((4.0 * clamp((_e28.w + _e18.z), -1.0, 1.0))));
        vec4 _e57 = _group_0_binding_0_fs.frontHeats;
        vec4 strengths = clamp(_e57, vec4(0.0), vec4(1.0));
        vec4 behind = max(-(ahead_1), vec4(0.0));
        vec4 _e63 = heat;
        vec4 _e65 = fenced(_e63, ahead_1, 2.5);
        heat = _e65;
        line = dot(strengths, clamp((vec4(1.2) - (abs((ahead_1 + vec4((0.5 * thickness)))) / vec4(thickness))), vec4(0.0), vec4(1.0)));
        rim = dot(strengths, (clamp((-(ahead_1) / vec4(2.0)), vec4(0.0), vec4(1.0)) * exp((-(behind) / vec4(36.0)))));
    }
    vec4 _e90 = heat;
    float _e92 = peak(_e90.xyz);
    float ridges = ((mix(clamp((1.0 - (2.8 * abs(_e18.z))), 0.0, 1.0), 0.45, smoothstep(7.0, 16.0, stretch)) * 0.5) + (mix(clamp((1.0 - (2.6 * abs(_e28.z))), 0.0, 1.0), 0.45, smoothstep(3.0, 8.0, stretch)) * 0.5));
    float billows = ((0.5 + (0.9 * _e18.w)) + (0.5 * _e28.w));
    float body = ((min(_e92, 1.5) * ((0.3 + (0.4 * billows)) + ((0.55 * ridges) * ridges))) + (1.1 * max(0.0, (_e92 - 1.0))));
    float threads = (min((5.0 * _e92), 1.0) * ((((0.7 * ridges) * ridges) * ridges) - 0.04));
    float _e161 = rim;
    float flame = max(0.0, ((body + threads) + (_e161 * ((0.2 + (0.35 * billows)) + (0.6 * ridges)))));
    vec4 _e173 = heat;
    vec3 hue = pow(((_e173.xyz / vec3(max(_e92, 0.0001))) + vec3(0.0001)), vec3(mix(1.9, 0.5, smoothstep(0.1, 1.9, flame))));
    vec3 glow = ((((hue * flame) * (1.35 + (0.3 * flame))) * smoothstep(0.0, 0.3, flame)) * smoothstep(0.02, 0.07, _e92));
    float _e212 = line;
    vec3 light = ((glow * inversesqrt((vec3(1.0) + ((0.42 * glow) * glow)))) + (min(_e212, 1.0) * vec3(1.6, 1.55, 1.45)));
    float _e223 = _group_0_binding_0_fs.fireGain;
    float _e229 = rim;
    float _e238 = _group_0_binding_0_fs.fireGain;
    _fs2p_location0 = vec4(sqrt(((light * _e223) / vec3(2.5))), ((0.8 * smoothstep(0.04, 0.45, (_e92 + _e229))) * min(_e238, 1.0)));
    return;
}
