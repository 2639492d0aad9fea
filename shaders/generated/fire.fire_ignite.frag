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

uniform highp sampler2D fireCooled;

uniform highp sampler2D source;

uniform highp sampler2D fireFronts;

uniform highp sampler2D fireNoise;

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

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 boxUv(vec2 position_1) {
    vec2 _e1 = boxHalf();
    vec2 _e2 = toClip(position_1, _e1);
    vec2 _e3 = targetUv(_e2);
    return _e3;
}

vec4 aheadOfFronts(vec2 position_2, vec2 drift) {
    vec2 fold = ((drift * 20.0) * inversesqrt((400.0 + dot(drift, drift))));
    vec2 _e12 = boxUv((position_2 + fold));
    vec4 _e14 = textureLod(fireFronts, vec2(_e12), 0.0);
    return ((_e14 - vec4(0.5)) * 512.0);
}

vec4 noiseAt(vec2 position_3, float size, vec2 pace) {
    vec2 _e7 = _group_0_binding_0_fs.origin;
    float _e14 = _group_0_binding_0_fs.time;
    vec2 uv_1 = (((position_3 / vec2(size)) + fract((_e7 / vec2(size)))) + ((pace * _e14) / vec2(64.0)));
    vec4 _e23 = textureLod(fireNoise, vec2(uv_1), 0.0);
    return ((_e23 * 2.0) - vec4(1.0));
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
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
    int i = 0;
    vec2 _e2 = targetUv(screen.clip);
    vec4 _e6 = textureLod(fireCooled, vec2(_e2), 0.0);
    heat = _e6;
    float _e11 = _group_0_binding_0_fs.frontEnds.w;
    if ((_e11 > 0.0)) {
        vec2 _e15 = boxPoint(screen.clip);
        vec4 _e16 = driftAt(_e2);
        vec2 drift_1 = _e16.xy;
        vec4 _e18 = aheadOfFronts(_e15, drift_1);
        vec4 ahead_1 = (_e18 - vec4(12.0));
        vec4 _e26 = noiseAt((_e15 + drift_1), 1024.0, vec2(0.0));
        float fuel = smoothstep(-0.3, 0.4, _e26.z);
        float _e33 = _group_0_binding_0_fs.fireDt;
        vec4 close = (clamp((vec4(1.0) + ((ahead_1 + vec4((800.0 * _e33))) / vec4(30.0))), vec4(0.0), vec4(1.0)) * clamp((-(ahead_1) / vec4(4.0)), vec4(0.0), vec4(1.0)));
        vec4 _e53 = _group_0_binding_0_fs.frontHeats;
        vec4 given = ((_e53 * close) * mix(0.16, 1.2, fuel));
        bool loop_init = true;
        while(true) {
            if (!loop_init) {
                int _e84 = i;
                i = (_e84 + 1);
            }
            loop_init = false;
            int _e61 = i;
            if ((_e61 < 4)) {
            } else {
                break;
            }
            {
                int _e64 = i;
                vec4 _e66 = heat;
                float _e68 = peak(_e66.xyz);
                if ((given[_e64] > _e68)) {
                    int _e72 = i;
                    float _e74 = _group_0_binding_0_fs.frontColors[_e72];
                    vec3 _e76 = unpackColor(uint(_e74));
                    int _e77 = i;
                    float _e81 = heat.w;
                    heat = vec4((_e76 * given[_e77]), _e81);
                }
            }
        }
        vec4 _e86 = heat;
        vec4 _e88 = fenced(_e86, ahead_1, 4.0);
        heat = _e88;
    }
    vec4 _e89 = heat;
    _fs2p_location0 = _e89;
    return;
}
