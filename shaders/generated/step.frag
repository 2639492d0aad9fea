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


Particle fromAttributes(ParticleIn row_1) {
    return Particle(row_1.motion.xy, row_1.motion.zw, row_1.timing.x, row_1.timing.y, row_1.timing.z, row_1.look);
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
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

ParticleOut toFeedback(Particle particle_4) {
    vec3 timing = vec3(particle_4.age, particle_4.life, particle_4.glow);
    return ParticleOut(vec4(0.0), vec4(particle_4.position, particle_4.velocity), timing, particle_4.look);
}

void main() {
    return;
}
