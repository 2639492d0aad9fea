#version 300 es

precision highp float;
precision highp int;

struct ParticleIn {
    vec4 motion;
    vec3 timing;
    uint look;
};
struct ParticleOut {
    vec4 unused;
    vec4 motion;
    vec3 timing;
    uint look;
};
struct Particle {
    vec2 position;
    vec2 velocity;
    float age;
    float life;
    float glow;
    uint look;
};
struct Kind {
    vec3 hotColor;
    float hotShare;
    vec3 coldColor;
    float fade;
    float life;
    float lifeSpread;
    float speed;
    float speedSpread;
    float drag;
    float response;
    float flow;
    float ragged;
    float radius;
    float brightness;
    float streak;
    float fadeIn;
    float stir;
    float sparkle;
    vec2 spare;
};
struct Range {
    uint base;
    uint size;
    uint liveStart;
    uint liveCount;
    uint bornStart;
    uint bornCount;
    uint firstBurst;
    uint burstCount;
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
    float moteKind;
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
    float atlasWidth;
    float spare;
    vec2 spares;
    Range ranges[3];
    Kind mote;
    Kind kinds[32];
};
const uint MOTES = 2u;
const uint BIRTH_TRIES = 7u;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp sampler2D forces;

uniform highp sampler2D dust;

layout(location = 0) in vec4 _p2vs_location0;
layout(location = 1) in vec3 _p2vs_location1;
layout(location = 2) in uint _p2vs_location2;
smooth out vec4 _vs2fs_location0;
smooth out vec3 _vs2fs_location1;
flat out uint _vs2fs_location2;

Particle fromAttributes(ParticleIn row_1) {
    return Particle(row_1.motion.xy, row_1.motion.zw, row_1.timing.x, row_1.timing.y, row_1.timing.z, row_1.look);
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_vs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 dustUv(vec2 position_1) {
    vec2 _e6 = _group_0_binding_0_vs.dustOffset;
    return ((position_1 / vec2(3072.0)) + _e6);
}

Particle fly(Particle before, float drag, vec2 acceleration, float dt) {
    Particle particle_1 = Particle(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    particle_1 = before;
    float slowing = (drag * dt);
    bool isSlight = (slowing < 0.02);
    float safe = max(slowing, 0.02);
    float glide = (dt * (isSlight ? ((1.0 - (slowing / 2.0)) + ((slowing * slowing) / 6.0)) : ((1.0 - exp(-(safe))) / safe)));
    float gather = (dt * (isSlight ? (dt * (0.5 - (slowing / 6.0))) : ((dt - glide) / safe)));
    vec2 _e35 = particle_1.position;
    vec2 _e37 = particle_1.velocity;
    particle_1.position = (_e35 + ((_e37 * glide) + (acceleration * gather)));
    vec2 _e44 = particle_1.velocity;
    particle_1.velocity = ((_e44 * (1.0 - (drag * glide))) + (acceleration * glide));
    float _e52 = particle_1.age;
    particle_1.age = (_e52 + dt);
    Particle _e54 = particle_1;
    return _e54;
}

Particle advance(Particle before_1, Kind kind) {
    Particle particle_2 = Particle(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    vec2 push = vec2(0.0);
    bool local = false;
    vec2 current = vec2(0.0);
    bool local_1 = false;
    particle_2 = before_1;
    vec2 _e4 = particle_2.position;
    vec2 _e7 = _group_0_binding_0_vs.cameraShift;
    particle_2.position = (_e4 - _e7);
    if ((kind.response != 0.0)) {
        vec2 _e18 = particle_2.position;
        vec2 _e22 = _group_0_binding_0_vs.boxHalf;
        local = all(lessThan(abs(_e18), _e22));
    } else {
        local = false;
    }
    bool _e26 = local;
    if (_e26) {
        vec2 _e30 = particle_2.position;
        vec2 _e33 = _group_0_binding_0_vs.boxHalf;
        vec2 _e34 = toClip(_e30, _e33);
        vec2 _e35 = targetUv(_e34);
        vec4 channels = textureLod(forces, vec2(_e35), 0.0);
        push = (((channels.xy - channels.zw) * 5000.0) * kind.response);
    }
    if ((kind.flow != 0.0)) {
        vec2 _e54 = particle_2.position;
        vec2 _e55 = dustUv(_e54);
        vec4 _e57 = textureLod(dust, vec2(_e55), 0.0);
        current = (((_e57.zw * 2.0) - vec2(1.0)) * kind.flow);
    }
    Particle _e66 = particle_2;
    vec2 _e68 = push;
    vec2 _e69 = current;
    float _e73 = _group_0_binding_0_vs.dt;
    Particle _e74 = fly(_e66, kind.drag, (_e68 + _e69), _e73);
    particle_2 = _e74;
    if (!((kind.response != 0.0))) {
        float _e82 = particle_2.glow;
        local_1 = (_e82 > 0.0);
    } else {
        local_1 = true;
    }
    bool _e86 = local_1;
    if (_e86) {
        vec2 _e88 = particle_2.velocity;
        vec2 _e90 = push;
        float stirred = (any(notEqual(_e90, vec2(0.0))) ? length(_e88) : 0.0);
        float _e99 = particle_2.glow;
        float _e102 = _group_0_binding_0_vs.dt;
        particle_2.glow = max(stirred, (_e99 * pow(0.3, _e102)));
    }
    Particle _e107 = particle_2;
    return _e107;
}

Kind kindOf(Particle particle_3) {
    Kind _e7 = _group_0_binding_0_vs.kinds[(particle_3.look >> 24u)];
    return _e7;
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

Particle bornMote(uint slot_1, vec2 low, vec2 high, bool isSteadyState) {
    uint state_1 = 0u;
    vec2 position_2 = vec2(0.0);
    vec4 field = vec4(0.0);
    uint tries = 0u;
    Kind kind_1 = _group_0_binding_0_vs.mote;
    float _e9 = _group_0_binding_0_vs.seed;
    uint _e11 = hash(uint(_e9));
    state_1 = (slot_1 ^ _e11);
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e44 = tries;
            tries = (_e44 + 1u);
        }
        loop_init = false;
        uint _e22 = tries;
        if ((_e22 < BIRTH_TRIES)) {
        } else {
            break;
        }
        {
            vec2 _e25 = random2_(state_1);
            position_2 = mix(low, high, _e25);
            vec2 _e29 = position_2;
            vec2 _e30 = dustUv(_e29);
            vec4 _e32 = textureLod(dust, vec2(_e30), 0.0);
            field = _e32;
            vec2 _e33 = random2_(state_1);
            float _e36 = field.x;
            float _e39 = _group_0_binding_0_vs.filaments;
            if ((_e33.x <= mix(1.0, _e36, _e39))) {
                break;
            }
        }
    }
    vec2 _e46 = random2_(state_1);
    vec2 _e47 = random2_(state_1);
    float _e51 = vary(kind_1.life, kind_1.lifeSpread, _e47.x);
    float _e53 = field.x;
    float _e60 = _group_0_binding_0_vs.filaments;
    float shade = mix(1.0, (0.3 + (0.7 * _e53)), _e60);
    vec2 _e63 = position_2;
    vec2 _e65 = heading(_e46.x);
    float _e69 = vary(kind_1.speed, kind_1.speedSpread, _e46.y);
    float _e77 = _group_0_binding_0_vs.moteKind;
    vec3 _e83 = _group_0_binding_0_vs.moteColorA;
    vec3 _e86 = _group_0_binding_0_vs.moteColorB;
    float _e88 = field.y;
    uint _e91 = packColor((mix(_e83, _e86, _e88) * shade));
    return Particle(_e63, (_e65 * _e69), (isSteadyState ? (_e51 * _e47.y) : 0.0), _e51, 0.0, ((uint(_e77) << 24u) | _e91));
}

Particle recycleMote(uint slot_2, Particle mote) {
    bool local_2 = false;
    bool local_3 = false;
    bool local_4 = false;
    bool local_5 = false;
    bool local_6 = false;
    bool local_7 = false;
    vec2 low_1 = vec2(0.0);
    vec2 high_1 = vec2(0.0);
    bool local_8 = false;
    bool local_9 = false;
    if (!((mote.life == 0.0))) {
        float _e10 = _group_0_binding_0_vs.reseed;
        local_2 = (_e10 > 0.0);
    } else {
        local_2 = true;
    }
    bool isNew = local_2;
    if (!(isNew)) {
        local_3 = (mote.age < mote.life);
    } else {
        local_3 = false;
    }
    bool _e22 = local_3;
    if (_e22) {
        vec2 _e29 = _group_0_binding_0_vs.viewHalf;
        local_4 = all(lessThanEqual(abs(mote.position), _e29));
    } else {
        local_4 = false;
    }
    bool _e33 = local_4;
    if (_e33) {
        return mote;
    }
    vec2 _e36 = _group_0_binding_0_vs.viewHalf;
    vec2 _e39 = _group_0_binding_0_vs.boxHalf;
    uint _e40 = hash(slot_2);
    vec2 _e41 = halves(_e40);
    vec2 box = mix(_e36, _e39, _e41.y);
    bvec2 outside = greaterThan(abs(mote.position), box);
    if (!(isNew)) {
        local_5 = any(outside);
    } else {
        local_5 = false;
    }
    bool hasLeft = local_5;
    if (!(isNew)) {
        local_6 = !(hasLeft);
    } else {
        local_6 = false;
    }
    bool _e58 = local_6;
    if (_e58) {
        local_7 = (mote.age < mote.life);
    } else {
        local_7 = false;
    }
    bool _e65 = local_7;
    if (_e65) {
        return mote;
    }
    low_1 = -(box);
    high_1 = box;
    vec2 wrapped = (mote.position - ((2.0 * box) * roundEven((mote.position / (2.0 * box)))));
    if (hasLeft) {
        local_8 = outside.x;
    } else {
        local_8 = false;
    }
    bool _e83 = local_8;
    if (_e83) {
        low_1.x = wrapped.x;
        high_1.x = wrapped.x;
    } else {
        if (hasLeft) {
            float _e91 = _group_0_binding_0_vs.cameraShift.x;
            float corner = clamp(_e91, -(box.x), box.x);
            float _e97 = low_1.x;
            low_1 = vec2((_e97 - min(0.0, corner)), wrapped.y);
            float _e104 = high_1.x;
            high_1 = vec2((_e104 - max(0.0, corner)), wrapped.y);
        }
    }
    vec2 _e110 = low_1;
    vec2 _e111 = high_1;
    if (!(isNew)) {
        local_9 = hasLeft;
    } else {
        local_9 = true;
    }
    bool _e116 = local_9;
    Particle _e117 = bornMote(slot_2, _e110, _e111, _e116);
    return _e117;
}

ParticleOut toFeedback(Particle particle_4) {
    vec3 timing = vec3(particle_4.age, particle_4.life, particle_4.glow);
    return ParticleOut(vec4(0.0), vec4(particle_4.position, particle_4.velocity), timing, particle_4.look);
}

void main() {
    uint slot = uint(gl_VertexID);
    ParticleIn row = ParticleIn(_p2vs_location0, _p2vs_location1, _p2vs_location2);
    Particle particle = Particle(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    Particle _e2 = fromAttributes(row);
    Kind _e3 = kindOf(_e2);
    Particle _e4 = advance(_e2, _e3);
    particle = _e4;
    uint _e10 = _group_0_binding_0_vs.ranges[2].base;
    if ((slot >= _e10)) {
        Particle _e12 = particle;
        Particle _e13 = recycleMote(slot, _e12);
        particle = _e13;
    }
    Particle _e14 = particle;
    ParticleOut _e15 = toFeedback(_e14);
    gl_Position = _e15.unused;
    _vs2fs_location0 = _e15.motion;
    _vs2fs_location1 = _e15.timing;
    _vs2fs_location2 = _e15.look;
    return;
}
