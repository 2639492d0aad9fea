#version 300 es

precision highp float;
precision highp int;

struct Edge {
    vec2 start;
    vec2 end;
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
struct Screen {
    vec4 position;
    vec2 clip;
};
const uint TABLE_WIDTH = 1024u;

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

smooth in vec2 _vs2fs_location0;
layout(location = 0) out vec4 _fs2p_location0;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Edge loadEdge(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    return Edge(_e2.xy, _e2.zw);
}

float outsideOutline(vec2 position, float first, float end) {
    float nearest2_ = 1000000000000.0;
    float side = 1.0;
    uint i = 0u;
    bool local = false;
    i = uint(first);
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e64 = i;
            i = (_e64 + 1u);
        }
        loop_init = false;
        uint _e9 = i;
        if ((_e9 < uint(end))) {
        } else {
            break;
        }
        {
            float _e14 = _group_0_binding_0_fs.firstEdge;
            uint _e16 = i;
            Edge _e18 = loadEdge((uint(_e14) + _e16));
            vec2 along = (_e18.end - _e18.start);
            vec2 offset = (position - _e18.start);
            vec2 away = (offset - (along * clamp((dot(offset, along) / max(dot(along, along), 1e-6)), 0.0, 1.0)));
            float _e32 = nearest2_;
            nearest2_ = min(_e32, dot(away, away));
            bool spans = ((offset.y >= 0.0) != (position.y >= _e18.end.y));
            float _e43 = side;
            if (spans) {
                local = (((along.x * offset.y) > (along.y * offset.x)) == (along.y > 0.0));
            } else {
                local = false;
            }
            bool _e58 = local;
            side = (_e43 * (_e58 ? -1.0 : 1.0));
        }
    }
    float _e66 = side;
    float _e67 = nearest2_;
    return (_e66 * sqrt(_e67));
}

Screen coverScreen(uint index_2) {
    vec2 clip_1 = ((vec2(float((index_2 & 1u)), float((index_2 >> 1u))) * 4.0) - vec2(1.0));
    return Screen(vec4(clip_1, 0.0, 1.0), clip_1);
}

vec2 boxHalf() {
    vec2 _e2 = _group_0_binding_0_fs.viewHalf;
    return (_e2 * 1.1);
}

vec2 boxPoint(vec2 clip) {
    vec2 _e5 = boxHalf();
    return ((clip * vec2(1.0, -1.0)) * _e5);
}

void main() {
    Screen screen = Screen(gl_FragCoord, _vs2fs_location0);
    vec2 _e2 = boxPoint(screen.clip);
    vec4 ends = _group_0_binding_0_fs.frontEnds;
    float _e8 = outsideOutline(_e2, 0.0, ends.x);
    float _e11 = outsideOutline(_e2, ends.x, ends.y);
    float _e14 = outsideOutline(_e2, ends.y, ends.z);
    float _e17 = outsideOutline(_e2, ends.z, ends.w);
    vec4 outside = vec4(_e8, _e11, _e14, _e17);
    vec4 distances = _group_0_binding_0_fs.frontDistances;
    vec4 ahead = mix((outside - distances), (distances - outside), lessThan(distances, vec4(0.0)));
    _fs2p_location0 = clamp(((ahead / vec4(512.0)) + vec4(0.5)), vec4(0.0), vec4(1.0));
    return;
}
