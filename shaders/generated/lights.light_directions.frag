#version 300 es

precision highp float;
precision highp int;

struct Pool {
    vec4 position;
    vec2 offset;
    vec3 color;
    vec2 place;
};
struct Light {
    vec2 centre;
    float radius;
    float height;
    float color;
    float gain;
    float row;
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

uniform highp sampler2D shadows;

smooth in vec2 _vs2fs_location0;
flat in vec3 _vs2fs_location1;
flat in vec2 _vs2fs_location2;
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

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec3 lightIn(Pool pool_1, float taps) {
    float open = 1.0;
    float tap = 0.5;
    float distance_ = length(pool_1.offset);
    uint _e8 = _group_0_binding_0_fs.obstacles;
    if ((_e8 > 0u)) {
        float bearing = (atan(pool_1.offset.y, (pool_1.offset.x + 1e-6)) / 6.2831855);
        open = 0.0;
        bool loop_init = true;
        while(true) {
            if (!loop_init) {
                float _e51 = tap;
                tap = (_e51 + 1.0);
            }
            loop_init = false;
            float _e23 = tap;
            if ((_e23 < taps)) {
            } else {
                break;
            }
            {
                float _e25 = tap;
                float u = (bearing + (((_e25 - (0.5 * taps)) * 1.5) / 512.0));
                float _e34 = open;
                vec4 _e41 = textureLod(shadows, vec2(vec2(u, pool_1.place.y)), 0.0);
                open = (_e34 + (clamp((1.0 + ((_e41.x - distance_) * 40.0)), 0.0, 1.0) / taps));
            }
        }
    }
    float rest = max(0.0, (1.0 - (distance_ * distance_)));
    float _e60 = open;
    return ((((pool_1.color * _e60) * rest) * rest) / vec3((1.0 + ((3.0 * distance_) * distance_))));
}

void main() {
    Pool pool = Pool(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2);
    vec3 direction = normalize(vec3(-(pool.offset), (abs(pool.place.x) + 0.0001)));
    vec3 _e11 = lightIn(pool, 1.0);
    float _e12 = peak(_e11);
    float _e14 = peak(pool.color);
    float strength = (_e12 + ((0.02 * _e14) * clamp((1.0 - length(pool.offset)), 0.0, 1.0)));
    _fs2p_location0 = ((vec4((vec2(0.5) + (0.5 * direction.xy)), direction.z, 1.0) * 0.3) * sqrt(strength));
    return;
}
