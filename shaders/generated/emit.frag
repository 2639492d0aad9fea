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


ParticleOut toFeedback(Particle particle) {
    vec3 timing = vec3(particle.age, particle.life, particle.glow);
    return ParticleOut(vec4(0.0), vec4(particle.position, particle.velocity), timing, particle.look);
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

void main() {
    return;
}
