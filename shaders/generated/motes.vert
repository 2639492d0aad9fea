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
};
const uint WORKGROUP_SIZE = 128u;
const uint BIRTH_TRIES = 7u;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp sampler2D forces;

uniform highp sampler2D dust;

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

float stirred(Body body_1, vec2 push_1, float dt_1) {
    return max((any(notEqual(push_1, vec2(0.0))) ? length(body_1.velocity) : 0.0), (body_1.glow * pow(0.3, dt_1)));
}

Body stepMote(Body before_1) {
    Body mote_1 = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    mote_1 = before_1;
    vec2 _e3 = mote_1.position;
    vec2 _e6 = _group_0_binding_0_vs.cameraShift;
    mote_1.position = (_e3 - _e6);
    vec4 flight = _group_0_binding_0_vs.moteFlight;
    vec2 _e12 = mote_1.position;
    vec2 _e14 = pushAt(_e12, flight.y);
    Body _e15 = mote_1;
    vec2 _e18 = mote_1.position;
    vec2 _e20 = currentAt(_e18, flight.z);
    float _e24 = _group_0_binding_0_vs.moteDt;
    Body _e25 = fly(_e15, flight.x, (_e14 + _e20), _e24);
    mote_1 = _e25;
    Body _e27 = mote_1;
    float _e30 = _group_0_binding_0_vs.moteDt;
    float _e31 = stirred(_e27, _e14, _e30);
    mote_1.glow = _e31;
    Body _e32 = mote_1;
    return _e32;
}

Body unpackBody(uvec4 t0_, uvec4 t1_) {
    return Body(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.x), uintBitsToFloat(t1_.y), uintBitsToFloat(t1_.z), t1_.w);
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

vec2 boxOf(uint slot_1) {
    vec2 _e3 = _group_0_binding_0_vs.viewHalf;
    vec2 _e6 = _group_0_binding_0_vs.boxHalf;
    uint _e7 = hash(slot_1);
    vec2 _e8 = halves(_e7);
    return mix(_e3, _e6, _e8.y);
}

bool isSpent(uint slot_2, Body mote_2) {
    bool local_1 = false;
    bool local_2 = false;
    if (!(!((mote_2.age < mote_2.life)))) {
        float _e11 = _group_0_binding_0_vs.reseed;
        local_1 = (_e11 > 0.0);
    } else {
        local_1 = true;
    }
    bool _e15 = local_1;
    if (!(_e15)) {
        vec2 _e21 = boxOf(slot_2);
        local_2 = any(greaterThan(abs(mote_2.position), _e21));
    } else {
        local_2 = true;
    }
    bool _e25 = local_2;
    return _e25;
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

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

uint packColor(vec3 color) {
    uvec3 bytes = uvec3(((clamp(color, vec3(0.0), vec3(1.0)) * 255.0) + vec3(0.5)));
    return (((bytes.x << 16u) | (bytes.y << 8u)) | bytes.z);
}

Body bornMote(uint slot_3, vec2 low, vec2 high, bool isSteadyState) {
    uint rng = 0u;
    vec2 position_4 = vec2(0.0);
    vec4 field = vec4(0.0);
    float reach = 0.0;
    uint tries = 0u;
    vec4 launch = _group_0_binding_0_vs.moteLaunch;
    float _e9 = _group_0_binding_0_vs.seed;
    uint _e11 = hash(uint(_e9));
    rng = (slot_3 ^ _e11);
    vec2 home = fract((float((slot_3 / WORKGROUP_SIZE)) * vec2(0.7548777, 0.5698403)));
    reach = min(1.0, sqrt((8192.0 / float((slot_3 + 1u)))));
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e66 = tries;
            tries = (_e66 + 1u);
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
            position_4 = mix(low, high, fract((home + (_e42 * _e43))));
            reach = 1.0;
            vec2 _e51 = position_4;
            vec2 _e52 = dustUv(_e51);
            vec4 _e54 = textureLod(dust, vec2(_e52), 0.0);
            field = _e54;
            vec2 _e55 = random2_(rng);
            float _e58 = field.x;
            float _e61 = _group_0_binding_0_vs.filaments;
            if ((_e55.x <= mix(1.0, _e58, _e61))) {
                break;
            }
        }
    }
    vec2 _e68 = random2_(rng);
    vec2 _e69 = random2_(rng);
    float _e73 = vary(launch.x, launch.y, _e69.x);
    float _e75 = field.x;
    float _e82 = _group_0_binding_0_vs.filaments;
    float shade = mix(1.0, (0.3 + (0.7 * _e75)), _e82);
    vec2 _e85 = position_4;
    vec2 _e87 = heading(_e68.x);
    float _e91 = vary(launch.z, launch.w, _e68.y);
    vec3 _e99 = _group_0_binding_0_vs.moteColorA;
    vec3 _e102 = _group_0_binding_0_vs.moteColorB;
    float _e104 = field.y;
    uint _e107 = packColor((mix(_e99, _e102, _e104) * shade));
    return Body(_e85, (_e87 * _e91), (isSteadyState ? (_e73 * _e69.y) : 0.0), _e73, 0.0, _e107);
}

Body rebornMote(uint slot_4, Body mote_3) {
    bool local_3 = false;
    bool local_4 = false;
    vec2 low_1 = vec2(0.0);
    vec2 high_1 = vec2(0.0);
    bool local_5 = false;
    bool local_6 = false;
    if (!((mote_3.life == 0.0))) {
        float _e10 = _group_0_binding_0_vs.reseed;
        local_3 = (_e10 > 0.0);
    } else {
        local_3 = true;
    }
    bool isNew = local_3;
    vec2 _e15 = boxOf(slot_4);
    bvec2 outside = greaterThan(abs(mote_3.position), _e15);
    if (!(isNew)) {
        local_4 = any(outside);
    } else {
        local_4 = false;
    }
    bool hasLeft = local_4;
    low_1 = -(_e15);
    high_1 = _e15;
    vec2 wrapped = (mote_3.position - ((2.0 * _e15) * roundEven((mote_3.position / (2.0 * _e15)))));
    if (hasLeft) {
        local_5 = outside.x;
    } else {
        local_5 = false;
    }
    bool _e42 = local_5;
    if (_e42) {
        low_1.x = wrapped.x;
        high_1.x = wrapped.x;
    } else {
        if (hasLeft) {
            float _e50 = _group_0_binding_0_vs.cameraShift.x;
            float corner = clamp(_e50, -(_e15.x), _e15.x);
            float _e56 = low_1.x;
            low_1 = vec2((_e56 - min(0.0, corner)), wrapped.y);
            float _e63 = high_1.x;
            high_1 = vec2((_e63 - max(0.0, corner)), wrapped.y);
        }
    }
    vec2 _e69 = low_1;
    vec2 _e70 = high_1;
    if (!(isNew)) {
        local_6 = hasLeft;
    } else {
        local_6 = true;
    }
    bool _e75 = local_6;
    Body _e76 = bornMote(slot_4, _e69, _e70, _e75);
    return _e76;
}

uvec4 packBody0_(Body v) {
    return uvec4(floatBitsToUint(v.position), floatBitsToUint(v.velocity));
}

uvec4 packBody1_(Body v_1) {
    return uvec4(floatBitsToUint(v_1.age), floatBitsToUint(v_1.life), floatBitsToUint(v_1.glow), v_1.look);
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
