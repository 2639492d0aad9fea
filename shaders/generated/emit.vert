#version 300 es

precision highp float;
precision highp int;

struct ParticleOut {
    vec4 unused;
    vec4 motion;
    vec3 timing;
    uint look;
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
struct Particle {
    vec2 position;
    vec2 velocity;
    float age;
    float life;
    float glow;
    uint look;
};
struct Burst {
    float first;
    float count;
    float kind;
    float color;
    vec2 position;
    vec2 tail;
    vec2 velocity;
    float angle;
    float arc;
    float speed;
    float life;
    float radius;
    float duration;
};
const uint EFFECTS = 1u;
const uint CUES = 0u;
const uint LOBES = 17u;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp sampler2D records;

smooth out vec4 _vs2fs_location0;
smooth out vec3 _vs2fs_location1;
flat out uint _vs2fs_location2;

ParticleOut toFeedback(Particle particle) {
    vec3 timing = vec3(particle.age, particle.life, particle.glow);
    return ParticleOut(vec4(0.0), vec4(particle.position, particle.velocity), timing, particle.look);
}

vec4 recordPart(uint index, uint part) {
    vec4 _e12 = texelFetch(records, ivec2(uvec2((((index & 255u) * 4u) + part), (index >> 8u))), 0);
    return _e12;
}

uint findBurst(Range range, uint ordinal) {
    uint low = 0u;
    uint high = 0u;
    low = range.firstBurst;
    high = ((range.firstBurst + range.burstCount) - 1u);
    while(true) {
        uint _e10 = low;
        uint _e11 = high;
        if ((_e10 < _e11)) {
        } else {
            break;
        }
        {
            uint _e13 = low;
            uint _e14 = high;
            uint middle_1 = (((_e13 + _e14) + 1u) / 2u);
            vec4 _e21 = recordPart(middle_1, 0u);
            if ((uint(_e21.x) <= ordinal)) {
                low = middle_1;
            } else {
                high = (middle_1 - 1u);
            }
        }
    }
    uint _e27 = low;
    return _e27;
}

Burst loadBurst(uint index_1) {
    vec4 _e2 = recordPart(index_1, 0u);
    vec4 _e4 = recordPart(index_1, 1u);
    vec4 _e6 = recordPart(index_1, 2u);
    vec4 _e8 = recordPart(index_1, 3u);
    return Burst(_e2.x, _e2.y, _e2.z, _e2.w, _e4.xy, _e4.zw, _e6.xy, _e6.z, _e6.w, _e8.x, _e8.y, _e8.z, _e8.w);
}

uint hash(uint value) {
    uint bits = 0u;
    bits = ((value ^ (value >> 16u)) * 2146121005u);
    uint _e7 = bits;
    uint _e8 = bits;
    bits = ((_e7 ^ (_e8 >> 15u)) * 2221713035u);
    uint _e14 = bits;
    uint _e15 = bits;
    return (_e14 ^ (_e15 >> 16u));
}

vec2 halves(uint bits_1) {
    return ((vec2(float((bits_1 & 65535u)), float((bits_1 >> 16u))) + vec2(0.5)) / vec2(65536.0));
}

vec2 random2_(inout uint state) {
    uint _e1 = state;
    uint _e4 = hash((_e1 + 2654435769u));
    state = _e4;
    uint _e5 = state;
    vec2 _e6 = halves(_e5);
    return _e6;
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

float vary(float middle, float spread, float chance) {
    return (middle * (1.0 + (spread * ((2.0 * chance) - 1.0))));
}

float lobe(float around, uint seed) {
    float place = (around * 17.0);
    uint _e8 = hash((seed + (uint(place) % LOBES)));
    vec2 _e9 = halves(_e8);
    float before_1 = _e9.x;
    uint _e17 = hash((seed + ((uint(place) + 1u) % LOBES)));
    vec2 _e18 = halves(_e17);
    float after = _e18.x;
    return mix(before_1, after, fract(place));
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

Particle spawn(Range range_1, uint slot_1) {
    uint state_1 = 0u;
    uint ordinal_1 = ((((slot_1 - range_1.base) + range_1.size) - range_1.bornStart) % range_1.size);
    uint _e10 = findBurst(range_1, ordinal_1);
    Burst _e11 = loadBurst(_e10);
    Kind kind = _group_0_binding_0_vs.kinds[uint(_e11.kind)];
    float _e20 = _group_0_binding_0_vs.seed;
    uint _e22 = hash(uint(_e20));
    state_1 = (slot_1 ^ _e22);
    vec2 _e25 = random2_(state_1);
    vec2 _e26 = random2_(state_1);
    vec2 _e27 = random2_(state_1);
    float around_1 = (((float(ordinal_1) - _e11.first) + _e25.x) / _e11.count);
    vec2 _e43 = heading(((_e11.angle + ((around_1 - 0.5) * _e11.arc)) / 6.2831855));
    uint _e47 = hash((_e10 ^ _e22));
    float _e48 = lobe(around_1, _e47);
    float _e49 = vary(1.0, kind.ragged, _e48);
    float _e53 = vary(_e11.speed, kind.speedSpread, _e25.y);
    float speed = (_e53 * _e49);
    float along = _e26.x;
    float _e72 = vary(_e11.life, kind.lifeSpread, _e26.y);
    Particle particle_2 = Particle(((_e11.position + (_e11.tail * along)) + ((_e43 * _e11.radius) * sqrt(_e27.x))), (_e11.velocity + (_e43 * speed)), 0.0, min(2.0, _e72), 0.0, ((uint(_e11.kind) << 24u) | uint(_e11.color)));
    Particle _e90 = fly(particle_2, kind.drag, vec2(0.0), (_e11.duration * along));
    return _e90;
}

void main() {
    uint slot = uint(gl_VertexID);
    uint _e9 = _group_0_binding_0_vs.ranges[1].base;
    Range range_2 = _group_0_binding_0_vs.ranges[((slot < _e9) ? CUES : EFFECTS)];
    Particle _e14 = spawn(range_2, slot);
    ParticleOut _e15 = toFeedback(_e14);
    gl_Position = _e15.unused;
    _vs2fs_location0 = _e15.motion;
    _vs2fs_location1 = _e15.timing;
    _vs2fs_location2 = _e15.look;
    return;
}
