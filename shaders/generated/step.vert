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
    vec4 atlasLevels[4];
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
    bool local_1 = false;
    vec2 current = vec2(0.0);
    bool local_2 = false;
    particle_2 = before_1;
    vec2 _e4 = particle_2.position;
    vec2 _e7 = _group_0_binding_0_vs.cameraShift;
    particle_2.position = (_e4 - _e7);
    if ((kind.response != 0.0)) {
        vec2 _e18 = particle_2.position;
        vec2 _e22 = _group_0_binding_0_vs.boxHalf;
        local_1 = all(lessThan(abs(_e18), _e22));
    } else {
        local_1 = false;
    }
    bool _e26 = local_1;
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
        local_2 = (_e82 > 0.0);
    } else {
        local_2 = true;
    }
    bool _e86 = local_2;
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

vec2 boxOf(uint slot_1) {
    vec2 _e3 = _group_0_binding_0_vs.viewHalf;
    vec2 _e6 = _group_0_binding_0_vs.boxHalf;
    uint _e7 = hash(slot_1);
    vec2 _e8 = halves(_e7);
    return mix(_e3, _e6, _e8.y);
}

bool isSpent(uint slot_2, Particle mote) {
    bool local_3 = false;
    bool local_4 = false;
    if (!(!((mote.age < mote.life)))) {
        float _e11 = _group_0_binding_0_vs.reseed;
        local_3 = (_e11 > 0.0);
    } else {
        local_3 = true;
    }
    bool _e15 = local_3;
    if (!(_e15)) {
        vec2 _e21 = boxOf(slot_2);
        local_4 = any(greaterThan(abs(mote.position), _e21));
    } else {
        local_4 = true;
    }
    bool _e25 = local_4;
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

Particle bornMote(uint slot_3, vec2 low, vec2 high, bool isSteadyState) {
    uint state_1 = 0u;
    vec2 position_2 = vec2(0.0);
    vec4 field = vec4(0.0);
    uint tries = 0u;
    Kind kind_1 = _group_0_binding_0_vs.mote;
    float _e9 = _group_0_binding_0_vs.seed;
    uint _e11 = hash(uint(_e9));
    state_1 = (slot_3 ^ _e11);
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

Particle rebornMote(uint slot_4, Particle mote_1) {
    bool local_5 = false;
    bool local_6 = false;
    vec2 low_1 = vec2(0.0);
    vec2 high_1 = vec2(0.0);
    bool local_7 = false;
    bool local_8 = false;
    if (!((mote_1.life == 0.0))) {
        float _e10 = _group_0_binding_0_vs.reseed;
        local_5 = (_e10 > 0.0);
    } else {
        local_5 = true;
    }
    bool isNew = local_5;
    vec2 _e15 = boxOf(slot_4);
    bvec2 outside = greaterThan(abs(mote_1.position), _e15);
    if (!(isNew)) {
        local_6 = any(outside);
    } else {
        local_6 = false;
    }
    bool hasLeft = local_6;
    low_1 = -(_e15);
    high_1 = _e15;
    vec2 wrapped = (mote_1.position - ((2.0 * _e15) * roundEven((mote_1.position / (2.0 * _e15)))));
    if (hasLeft) {
        local_7 = outside.x;
    } else {
        local_7 = false;
    }
    bool _e42 = local_7;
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
        local_8 = hasLeft;
    } else {
        local_8 = true;
    }
    bool _e75 = local_8;
    Particle _e76 = bornMote(slot_4, _e69, _e70, _e75);
    return _e76;
}

ParticleOut toFeedback(Particle particle_4) {
    vec3 timing = vec3(particle_4.age, particle_4.life, particle_4.glow);
    return ParticleOut(vec4(0.0), vec4(particle_4.position, particle_4.velocity), timing, particle_4.look);
}

void main() {
    uint slot = uint(gl_VertexID);
    ParticleIn row = ParticleIn(_p2vs_location0, _p2vs_location1, _p2vs_location2);
    Particle particle = Particle(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    bool local = false;
    Particle _e2 = fromAttributes(row);
    Kind _e3 = kindOf(_e2);
    Particle _e4 = advance(_e2, _e3);
    particle = _e4;
    uint _e10 = _group_0_binding_0_vs.ranges[2].base;
    if ((slot >= _e10)) {
        Particle _e14 = particle;
        bool _e15 = isSpent(slot, _e14);
        local = _e15;
    } else {
        local = false;
    }
    bool _e17 = local;
    if (_e17) {
        Particle _e18 = particle;
        Particle _e19 = rebornMote(slot, _e18);
        particle = _e19;
    }
    Particle _e20 = particle;
    ParticleOut _e21 = toFeedback(_e20);
    gl_Position = _e21.unused;
    _vs2fs_location0 = _e21.motion;
    _vs2fs_location1 = _e21.timing;
    _vs2fs_location2 = _e21.look;
    return;
}
