#version 300 es

precision highp float;
precision highp int;

struct Row {
    vec4 position;
    float bearing;
    vec3 light;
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
struct Hit {
    float share;
    vec2 normal;
    float depth;
};
struct Obstacle {
    vec2 centre;
    vec2 extent;
    vec2 facing;
    float radius;
};
const uint TABLE_WIDTH = 1024u;

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

smooth in float _vs2fs_location0;
flat in vec3 _vs2fs_location1;
layout(location = 0) out vec4 _fs2p_location0;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Light loadLight(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    return Light(_e2.xy, _e2.z, _e2.w, _e4.x, _e4.y, _e4.z);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

Obstacle loadObstacle(uint at_2) {
    vec4 _e2 = recordPart(at_2, 0u);
    vec4 _e4 = recordPart(at_2, 1u);
    return Obstacle(_e2.xy, _e2.zw, _e4.xy, _e4.z);
}

Hit miss() {
    return Hit(2.0, vec2(0.0), 0.0);
}

vec2 directionOf(vec2 v) {
    float size = length(v);
    return ((size > 1e-12) ? (v / vec2(max(size, 1e-12))) : vec2(1.0, 0.0));
}

Hit hitCircle(vec2 start, vec2 shift, float radius) {
    bool local_1 = false;
    float distance_ = length(start);
    if ((distance_ < radius)) {
        vec2 _e5 = directionOf(start);
        return Hit(0.0, _e5, (radius - distance_));
    }
    vec2 _e9 = directionOf(shift);
    float nearest = -(dot(start, _e9));
    vec2 aside = (start + (_e9 * nearest));
    float chord2_ = ((radius * radius) - dot(aside, aside));
    if (!((nearest <= 0.0))) {
        local_1 = (chord2_ <= 0.0);
    } else {
        local_1 = true;
    }
    bool _e25 = local_1;
    if (_e25) {
        Hit _e26 = miss();
        return _e26;
    }
    float reach_1 = max(0.0, (nearest - sqrt(chord2_)));
    vec2 _e37 = directionOf((start + (_e9 * reach_1)));
    return Hit((reach_1 / max(length(shift), 1e-12)), _e37, 0.0);
}

Hit hitBox(vec2 start_1, vec2 shift_1, vec2 extent) {
    bool local_2 = false;
    vec2 depth = (extent - abs(start_1));
    if (all(greaterThan(depth, vec2(0.0)))) {
        vec2 side = mix(vec2(-1.0), vec2(1.0), greaterThan(start_1, vec2(0.0)));
        return Hit(0.0, ((depth.x < depth.y) ? vec2(side.x, 0.0) : vec2(0.0, side.y)), min(depth.x, depth.y));
    }
    vec2 way = mix(vec2(1.0), vec2(-1.0), lessThan(shift_1, vec2(0.0)));
    vec2 pace = max(abs(shift_1), vec2(1e-12));
    vec2 enters = ((-(extent) - (start_1 * way)) / pace);
    vec2 leaves = ((extent - (start_1 * way)) / pace);
    float share = max(enters.x, enters.y);
    if (!((share < 0.0))) {
        local_2 = (share > min(leaves.x, leaves.y));
    } else {
        local_2 = true;
    }
    bool _e64 = local_2;
    if (_e64) {
        Hit _e65 = miss();
        return _e65;
    }
    return Hit(share, ((enters.x > enters.y) ? vec2(-(way.x), 0.0) : vec2(0.0, -(way.y))), 0.0);
}

vec2 rotate(vec2 v_1, vec2 by) {
    return vec2(((v_1.x * by.x) - (v_1.y * by.y)), ((v_1.x * by.y) + (v_1.y * by.x)));
}

Hit hitObstacle(uint index_3, vec2 position, vec2 shift_2) {
    Hit hit = Hit(0.0, vec2(0.0), 0.0);
    uint _e5 = _group_0_binding_0_fs.firstObstacle;
    Obstacle _e7 = loadObstacle((_e5 + index_3));
    vec2 start_2 = (position - _e7.centre);
    vec2 back = (_e7.facing * vec2(1.0, -1.0));
    Hit _e15 = miss();
    hit = _e15;
    if ((_e7.radius > 0.0)) {
        Hit _e21 = hitCircle(start_2, shift_2, _e7.radius);
        hit = _e21;
    } else {
        if ((_e7.extent.x > 0.0)) {
            vec2 _e26 = rotate(start_2, back);
            vec2 _e27 = rotate(shift_2, back);
            Hit _e29 = hitBox(_e26, _e27, _e7.extent);
            hit = _e29;
            vec2 _e32 = hit.normal;
            vec2 _e34 = rotate(_e32, _e7.facing);
            hit.normal = _e34;
        }
    }
    Hit _e35 = hit;
    return _e35;
}

void main() {
    Row row = Row(gl_FragCoord, _vs2fs_location0, _vs2fs_location1);
    float reach = 1.0;
    uint i = 0u;
    bool local = false;
    vec2 _e2 = heading(row.bearing);
    vec2 ray = (_e2 * row.light.z);
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e40 = i;
            i = (_e40 + 1u);
        }
        loop_init = false;
        uint _e10 = i;
        uint _e13 = _group_0_binding_0_fs.obstacles;
        if ((_e10 < _e13)) {
        } else {
            break;
        }
        {
            uint _e15 = i;
            Hit _e20 = hitObstacle(_e15, (row.light.xy + ray), -(ray));
            float share_1 = _e20.share;
            if ((share_1 <= 1.0)) {
                uint _e26 = i;
                Hit _e29 = hitObstacle(_e26, row.light.xy, ray);
                local = (_e29.depth == 0.0);
            } else {
                local = false;
            }
            bool _e34 = local;
            if (_e34) {
                float _e35 = reach;
                reach = min(_e35, (1.0 - share_1));
            }
        }
    }
    float _e42 = reach;
    _fs2p_location0 = vec4(_e42);
    return;
}
