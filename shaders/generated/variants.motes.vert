#version 300 es

precision highp float;
precision highp int;

struct Captured {
    vec4 unused;
    uvec4 motion;
    uvec4 timing;
};
struct Body {
    vec2 position;
    vec2 velocity;
    float age;
    float life;
    float glow;
    uint look;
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
struct Dust {
    float density;
    float burnt;
    vec2 current;
};
struct Strand {
    float isNew;
    float age;
    float life;
    float width;
    vec2 start;
    vec2 early;
    vec2 late;
    vec2 end;
    float shade;
    float hue;
    float threads;
    float gap;
};
const uint TABLE_WIDTH = 1024u;
const uint WORKGROUP_SIZE = 128u;
const uint BIRTH_TRIES = 7u;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp sampler2D forces;

uniform highp sampler2D dust;

uniform highp sampler2D fluid;

uniform highp sampler2D dustMap;

uniform highp sampler2D records;

layout(location = 0) in uvec4 _p2vs_location0;
layout(location = 1) in uvec4 _p2vs_location1;
flat out uvec4 _vs2fs_location0;
flat out uvec4 _vs2fs_location1;

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_vs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 pushAt(vec2 position_1, float response) {
    vec2 push = vec2(0.0);
    bool local = false;
    float _e7 = _group_0_binding_0_vs.forceScale;
    if (((response * _e7) != 0.0)) {
        vec2 _e16 = _group_0_binding_0_vs.boxHalf;
        local = all(lessThan(abs(position_1), _e16));
    } else {
        local = false;
    }
    bool _e20 = local;
    if (_e20) {
        vec2 _e25 = _group_0_binding_0_vs.boxHalf;
        vec2 _e26 = toClip(position_1, _e25);
        vec2 _e27 = targetUv(_e26);
        vec4 _e29 = textureLod(forces, vec2(_e27), 0.0);
        vec4 channels = clamp(_e29, vec4(0.0), vec4(1.0));
        float _e36 = _group_0_binding_0_vs.forceScale;
        push = (((channels.xy - channels.zw) * _e36) * response);
    }
    vec2 _e39 = push;
    return _e39;
}

Body fly(Body before, float drag, vec2 acceleration, float dt) {
    Body body = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    body = before;
    float slowing = (drag * dt);
    bool isSlight = (slowing < 0.02);
    float safe = max(slowing, 0.02);
    float glide = (dt * (isSlight ? ((1.0 - (slowing / 2.0)) + ((slowing * slowing) / 6.0)) : ((1.0 - exp(-(safe))) / safe)));
    float gather = (dt * (isSlight ? (dt * (0.5 - (slowing / 6.0))) : ((dt - glide) / safe)));
    vec2 _e35 = body.position;
    vec2 _e37 = body.velocity;
    body.position = (_e35 + ((_e37 * glide) + (acceleration * gather)));
    vec2 _e44 = body.velocity;
    body.velocity = ((_e44 * (1.0 - (drag * glide))) + (acceleration * glide));
    float _e52 = body.age;
    body.age = (_e52 + dt);
    Body _e54 = body;
    return _e54;
}

vec2 dustUv(vec2 position_2) {
    vec2 _e6 = _group_0_binding_0_vs.dustOffset;
    return ((position_2 / vec2(3072.0)) + _e6);
}

vec2 currentAt(vec2 position_3, float flow) {
    vec2 current = vec2(0.0);
    if ((flow != 0.0)) {
        vec2 _e9 = dustUv(position_3);
        vec4 _e11 = textureLod(dust, vec2(_e9), 0.0);
        current = (((_e11.zw * 2.0) - vec2(1.0)) * flow);
    }
    vec2 _e19 = current;
    return _e19;
}

bool hasDustMap() {
    float _e3 = _group_0_binding_0_vs.dustMapHalf.x;
    return (_e3 > 0.0);
}

Dust dustAt(vec2 position_4) {
    Dust here = Dust(1.0, 0.0, vec2(0.0));
    bool _e7 = hasDustMap();
    if (_e7) {
        vec2 _e12 = _group_0_binding_0_vs.dustMapCentre;
        vec2 _e16 = _group_0_binding_0_vs.dustMapHalf;
        vec4 texel_1 = textureLod(dustMap, vec2(((((position_4 - _e12) / _e16) * 0.5) + vec2(0.5))), 0.0);
        here = Dust(texel_1.x, texel_1.y, ((((texel_1.zw * 255.0) / vec2(127.0)) - vec2(1.0)) * 254.0));
    }
    Dust _e39 = here;
    return _e39;
}

vec2 ambientAt(vec2 position_5) {
    vec2 _e3 = _group_0_binding_0_vs.fluidCurrent;
    Dust _e4 = dustAt(position_5);
    return (_e3 + _e4.current);
}

vec4 fluidAt(vec2 position_6) {
    vec2 _e3 = _group_0_binding_0_vs.fluidCentre;
    vec2 place = (position_6 - _e3);
    vec2 _e8 = _group_0_binding_0_vs.fluidHalf;
    if (all(lessThan(abs(place), _e8))) {
        vec2 _e15 = _group_0_binding_0_vs.fluidHalf;
        vec4 _e23 = textureLod(fluid, vec2((((place / _e15) * 0.5) + vec2(0.5))), 0.0);
        return _e23;
    }
    vec2 _e24 = ambientAt(position_6);
    return vec4(_e24, 0.0, 0.0);
}

vec2 driftOf(vec4 texel, float dt_1) {
    return ((texel.xy + (texel.zw * clamp(((0.5 * dt_1) / 0.03), -1.0, 1.0))) * dt_1);
}

Body ridden(Body before_1) {
    Body mote_1 = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    mote_1 = before_1;
    float ride = _group_0_binding_0_vs.moteFlight.w;
    if ((ride != 0.0)) {
        vec2 _e9 = mote_1.position;
        vec4 _e10 = fluidAt(_e9);
        vec2 _e12 = mote_1.position;
        float _e15 = _group_0_binding_0_vs.moteDt;
        vec2 _e16 = driftOf(_e10, _e15);
        mote_1.position = (_e12 + (_e16 * ride));
        float _e21 = mote_1.glow;
        mote_1.glow = max(_e21, (17.0 * sqrt(length(_e10.zw))));
    }
    Body _e28 = mote_1;
    return _e28;
}

float stirred(Body body_1, vec2 push_1, float dt_2) {
    return max((any(notEqual(push_1, vec2(0.0))) ? length(body_1.velocity) : 0.0), (body_1.glow * pow(0.3, dt_2)));
}

Body stepMote(Body before_2) {
    Body mote_2 = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    mote_2 = before_2;
    vec2 _e3 = mote_2.position;
    vec2 _e6 = _group_0_binding_0_vs.cameraShift;
    mote_2.position = (_e3 - _e6);
    vec4 flight = _group_0_binding_0_vs.moteFlight;
    vec2 _e12 = mote_2.position;
    vec2 _e14 = pushAt(_e12, flight.y);
    Body _e15 = mote_2;
    vec2 _e18 = mote_2.position;
    vec2 _e20 = currentAt(_e18, flight.z);
    float _e24 = _group_0_binding_0_vs.moteDt;
    Body _e25 = fly(_e15, flight.x, (_e14 + _e20), _e24);
    mote_2 = _e25;
    {
        Body _e26 = mote_2;
        Body _e27 = ridden(_e26);
        mote_2 = _e27;
    }
    Body _e29 = mote_2;
    float _e32 = _group_0_binding_0_vs.moteDt;
    float _e33 = stirred(_e29, _e14, _e32);
    mote_2.glow = _e33;
    Body _e34 = mote_2;
    return _e34;
}

Body unpackBody(uvec4 t0_, uvec4 t1_) {
    return Body(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.x), uintBitsToFloat(t1_.y), uintBitsToFloat(t1_.z), t1_.w);
}

uint groupOf(uint slot_1) {
    float _e5 = _group_0_binding_0_vs.moteGroups;
    return ((slot_1 / 32u) % uint(max(_e5, 1.0)));
}

bool isInStrand(uint slot_2) {
    uint _e1 = groupOf(slot_2);
    float _e5 = _group_0_binding_0_vs.strands;
    return (float(_e1) < _e5);
}

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index, uint part) {
    uvec2 _e6 = texelOf(((index * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

uint strandOf(uint slot_3) {
    uint _e2 = groupOf(slot_3);
    return (51968u + _e2);
}

bool isStrandNew(uint slot_4) {
    uint _e1 = strandOf(slot_4);
    vec4 _e3 = recordPart(_e1, 0u);
    return (_e3.x > 0.0);
}

vec2 halves(uint bits) {
    return ((vec2(float((bits & 65535u)), float((bits >> 16u))) + vec2(0.5)) / vec2(65536.0));
}

uint hash(uint value) {
    uint bits_1 = 0u;
    bits_1 = ((value ^ (value >> 16u)) * 2146121005u);
    uint _e7 = bits_1;
    uint _e8 = bits_1;
    bits_1 = ((_e7 ^ (_e8 >> 15u)) * 2221713035u);
    uint _e14 = bits_1;
    uint _e15 = bits_1;
    return (_e14 ^ (_e15 >> 16u));
}

vec2 boxOf(uint slot_5) {
    vec2 _e3 = _group_0_binding_0_vs.viewHalf;
    vec2 _e6 = _group_0_binding_0_vs.boxHalf;
    uint _e7 = hash(slot_5);
    vec2 _e8 = halves(_e7);
    return mix(_e3, _e6, _e8.y);
}

bool isSpent(uint slot_6, Body mote_3) {
    bool local_1 = false;
    bool local_2 = false;
    {
        bool _e2 = isInStrand(slot_6);
        if (_e2) {
            bool _e3 = isStrandNew(slot_6);
            return _e3;
        }
    }
    if (!(!((mote_3.age < mote_3.life)))) {
        float _e13 = _group_0_binding_0_vs.reseed;
        local_1 = (_e13 > 0.0);
    } else {
        local_1 = true;
    }
    bool _e17 = local_1;
    if (!(_e17)) {
        vec2 _e23 = boxOf(slot_6);
        local_2 = any(greaterThan(abs(mote_3.position), _e23));
    } else {
        local_2 = true;
    }
    bool _e27 = local_2;
    return _e27;
}

Strand loadStrand(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    vec4 _e6 = recordPart(at_1, 2u);
    vec4 _e8 = recordPart(at_1, 3u);
    return Strand(_e2.x, _e2.y, _e2.z, _e2.w, _e4.xy, _e4.zw, _e6.xy, _e6.zw, _e8.x, _e8.y, _e8.z, _e8.w);
}

vec2 directionOf(vec2 v) {
    float size = length(v);
    return ((size > 1e-12) ? (v / vec2(max(size, 1e-12))) : vec2(1.0, 0.0));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

uint packColor(vec3 color) {
    uvec3 bytes = uvec3(((clamp(color, vec3(0.0), vec3(1.0)) * 255.0) + vec3(0.5)));
    return (((bytes.x << 16u) | (bytes.y << 8u)) | bytes.z);
}

Body bornInStrand(uint slot_7) {
    uint _e1 = strandOf(slot_7);
    Strand _e2 = loadStrand(_e1);
    float _e7 = _group_0_binding_0_vs.moteGroups;
    uint bundle = ((slot_7 / 32u) / uint(_e7));
    float thread = float((bundle % uint(_e2.threads)));
    float t = ((float((slot_7 % 32u)) + fract((float((bundle / uint(_e2.threads))) * 0.618034))) / 32.0);
    vec2 middle_1 = mix(_e2.early, _e2.late, t);
    vec2 before_3 = mix(mix(_e2.start, _e2.early, t), middle_1, t);
    vec2 after = mix(middle_1, mix(_e2.late, _e2.end, t), t);
    vec2 _e39 = directionOf((after - before_3));
    float _e42 = _group_0_binding_0_vs.seed;
    uint _e44 = hash(uint(_e42));
    uint _e46 = hash((slot_7 ^ _e44));
    vec2 _e47 = halves(_e46);
    float off = ((2.0 * _e47.x) - 1.0);
    float taper = ((4.0 * t) * (1.0 - t));
    vec2 _e64 = heading(((1.7 * t) + (31.0 * _e2.life)));
    vec2 _e72 = heading(((4.3 * t) + (57.0 * _e2.life)));
    float waver = (_e64.x + (0.4 * _e72.x));
    vec2 _e91 = heading(((0.8 * t) + (13.0 * _e2.life)));
    float comb = ((((thread - (0.5 * _e2.threads)) + 0.5) * _e2.gap) * (1.0 + (0.5 * _e91.x)));
    float aside = ((comb + (((_e2.width * off) * (0.25 + (((off * off) * off) * off))) * (2.0 - taper))) + (2.0 * waver));
    vec2 position_8 = (mix(before_3, after, t) + (vec2(-(_e39.y), _e39.x) * aside));
    vec2 _e122 = dustUv(position_8);
    vec4 _e124 = textureLod(dust, vec2(_e122), 0.0);
    float hue = clamp(((_e124.y + _e2.hue) + (0.1 * thread)), 0.0, 1.0);
    vec3 _e134 = _group_0_binding_0_vs.moteColorA;
    vec3 _e137 = _group_0_binding_0_vs.moteColorB;
    vec3 color_1 = ((mix(_e134, _e137, hue) * _e2.shade) * min(1.0, (1.6 * taper)));
    uint _e150 = packColor(color_1);
    return Body(position_8, vec2(0.0), _e2.age, _e2.life, 0.0, _e150);
}

vec2 random2_(inout uint state) {
    uint _e1 = state;
    uint _e4 = hash((_e1 + 2654435769u));
    state = _e4;
    uint _e5 = state;
    vec2 _e6 = halves(_e5);
    return _e6;
}

float vary(float middle, float spread, float chance) {
    return (middle * (1.0 + (spread * ((2.0 * chance) - 1.0))));
}

Body bornMote(uint slot_8, vec2 low, vec2 high, bool isSteadyState) {
    uint rng = 0u;
    vec2 position_7 = vec2(0.0);
    vec4 field = vec4(0.0);
    float reach = 0.0;
    uint tries = 0u;
    vec4 launch = _group_0_binding_0_vs.moteLaunch;
    float _e9 = _group_0_binding_0_vs.seed;
    uint _e11 = hash(uint(_e9));
    rng = (slot_8 ^ _e11);
    vec2 home = fract((float((slot_8 / WORKGROUP_SIZE)) * vec2(0.7548777, 0.5698403)));
    reach = min(1.0, sqrt((8192.0 / float((slot_8 + 1u)))));
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e74 = tries;
            tries = (_e74 + 1u);
        }
        loop_init = false;
        uint _e39 = tries;
        if ((_e39 < BIRTH_TRIES)) {
        } else {
            break;
        }
        {
            float _e42 = reach;
            vec2 _e43 = random2_(rng);
            position_7 = mix(low, high, fract((home + (_e42 * _e43))));
            reach = 1.0;
            vec2 _e51 = position_7;
            vec2 _e52 = dustUv(_e51);
            vec4 _e54 = textureLod(dust, vec2(_e52), 0.0);
            field = _e54;
            {
                float _e57 = field.x;
                vec2 _e58 = position_7;
                Dust _e59 = dustAt(_e58);
                bool _e61 = hasDustMap();
                field.x = (_e61 ? _e59.density : _e57);
            }
            vec2 _e63 = random2_(rng);
            float _e66 = field.x;
            float _e69 = _group_0_binding_0_vs.filaments;
            if ((_e63.x <= mix(1.0, _e66, _e69))) {
                break;
            }
        }
    }
    vec2 _e76 = random2_(rng);
    vec2 _e77 = random2_(rng);
    float _e81 = vary(launch.x, launch.y, _e77.x);
    float _e83 = field.x;
    float _e90 = _group_0_binding_0_vs.filaments;
    float shade = mix(1.0, (0.3 + (0.7 * _e83)), _e90);
    vec2 _e93 = position_7;
    vec2 _e95 = heading(_e76.x);
    float _e99 = vary(launch.z, launch.w, _e76.y);
    vec3 _e107 = _group_0_binding_0_vs.moteColorA;
    vec3 _e110 = _group_0_binding_0_vs.moteColorB;
    float _e112 = field.y;
    uint _e115 = packColor((mix(_e107, _e110, _e112) * shade));
    return Body(_e93, (_e95 * _e99), (isSteadyState ? (_e81 * _e77.y) : 0.0), _e81, 0.0, _e115);
}

Body rebornMote(uint slot_9, Body mote_4) {
    bool local_3 = false;
    bool local_4 = false;
    vec2 low_1 = vec2(0.0);
    vec2 high_1 = vec2(0.0);
    bool local_5 = false;
    bool local_6 = false;
    {
        bool _e2 = isInStrand(slot_9);
        if (_e2) {
            Body _e3 = bornInStrand(slot_9);
            return _e3;
        }
    }
    if (!((mote_4.life == 0.0))) {
        float _e12 = _group_0_binding_0_vs.reseed;
        local_3 = (_e12 > 0.0);
    } else {
        local_3 = true;
    }
    bool isNew = local_3;
    vec2 _e17 = boxOf(slot_9);
    bvec2 outside = greaterThan(abs(mote_4.position), _e17);
    if (!(isNew)) {
        local_4 = any(outside);
    } else {
        local_4 = false;
    }
    bool hasLeft = local_4;
    low_1 = -(_e17);
    high_1 = _e17;
    vec2 wrapped = (mote_4.position - ((2.0 * _e17) * roundEven((mote_4.position / (2.0 * _e17)))));
    if (hasLeft) {
        local_5 = outside.x;
    } else {
        local_5 = false;
    }
    bool _e44 = local_5;
    if (_e44) {
        low_1.x = wrapped.x;
        high_1.x = wrapped.x;
    } else {
        if (hasLeft) {
            float _e52 = _group_0_binding_0_vs.cameraShift.x;
            float corner = clamp(_e52, -(_e17.x), _e17.x);
            float _e58 = low_1.x;
            low_1 = vec2((_e58 - min(0.0, corner)), wrapped.y);
            float _e65 = high_1.x;
            high_1 = vec2((_e65 - max(0.0, corner)), wrapped.y);
        }
    }
    vec2 _e71 = low_1;
    vec2 _e72 = high_1;
    if (!(isNew)) {
        local_6 = hasLeft;
    } else {
        local_6 = true;
    }
    bool _e77 = local_6;
    Body _e78 = bornMote(slot_9, _e71, _e72, _e77);
    return _e78;
}

uvec4 packBody0_(Body v_1) {
    return uvec4(floatBitsToUint(v_1.position), floatBitsToUint(v_1.velocity));
}

uvec4 packBody1_(Body v_2) {
    return uvec4(floatBitsToUint(v_2.age), floatBitsToUint(v_2.life), floatBitsToUint(v_2.glow), v_2.look);
}

void main() {
    uint slot = uint(gl_VertexID);
    uvec4 motion = _p2vs_location0;
    uvec4 timing = _p2vs_location1;
    Body mote = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    Body _e3 = unpackBody(motion, timing);
    Body _e4 = stepMote(_e3);
    mote = _e4;
    Body _e6 = mote;
    bool _e7 = isSpent(slot, _e6);
    if (_e7) {
        Body _e8 = mote;
        Body _e9 = rebornMote(slot, _e8);
        mote = _e9;
    }
    Body _e12 = mote;
    uvec4 _e13 = packBody0_(_e12);
    Body _e14 = mote;
    uvec4 _e15 = packBody1_(_e14);
    Captured _tmp_return = Captured(vec4(0.0), _e13, _e15);
    gl_Position = _tmp_return.unused;
    _vs2fs_location0 = _tmp_return.motion;
    _vs2fs_location1 = _tmp_return.timing;
    return;
}
