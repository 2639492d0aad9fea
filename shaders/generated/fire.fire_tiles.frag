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
uniform highp sampler2D fireHeat;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

Screen coverScreen(uint index_1) {
    vec2 clip_1 = ((vec2(float((index_1 & 1u)), float((index_1 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_1, 0.0, 1.0), clip_1);
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    float hottest = 0.0;
    float y = 0.0;
    float x = 0.0;
    vec2 texel = (vec2(1.0) / vec2(uvec2(textureSize(fireHeat, 0).xy)));
    vec2 reach = (vec2(0.015625, 0.025) + texel);
    y = -(reach.y);
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            float _e48 = y;
            y = (_e48 + (2.0 * texel.y));
        }
        loop_init = false;
        float _e16 = y;
        if ((_e16 < (reach.y + texel.y))) {
        } else {
            break;
        }
        {
            x = -(reach.x);
            bool loop_init_1 = true;
            while(true) {
                if (!loop_init_1) {
                    float _e43 = x;
                    x = (_e43 + (2.0 * texel.x));
                }
                loop_init_1 = false;
                float _e24 = x;
                if ((_e24 < (reach.x + texel.x))) {
                } else {
                    break;
                }
                {
                    float _e29 = hottest;
                    vec2 _e33 = targetUv(screen.clip);
                    float _e34 = x;
                    float _e35 = y;
                    vec4 _e39 = textureLod(fireHeat, vec2((_e33 + vec2(_e34, _e35))), 0.0);
                    float _e41 = peak(_e39.xyz);
                    hottest = max(_e29, _e41);
                }
            }
        }
    }
    float _e53 = hottest;
    _fs2p_location0 = vec4(float((_e53 > 0.02)));
    return;
}
