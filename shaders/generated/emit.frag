#version 300 es

precision highp float;
precision highp int;

struct Captured {
    vec4 unused;
    uvec4 motion;
    uvec4 timing;
    uvec4 traits;
};
struct Body {
    vec2 position;
    vec2 velocity;
    float age;
    float life;
    float glow;
    uint look;
};
struct Traits {
    uint emitter;
    uint ids;
    uint pose;
    float hitAge;
};
struct Particle {
    Body body;
    Traits traits;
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
struct Birth {
    float first;
    float count;
    float emitter;
    float color;
    vec2 position;
    vec2 tail;
    vec2 velocity;
    vec2 ages;
    vec2 speed;
    vec2 life;
    float direction;
    float arc;
    float scatter;
    float burstSize;
    float serial;
    float carrier;
    float scale;
    float turn;
};
struct Launch {
    vec4 bounds;
    vec2 offset;
    vec2 hold;
    vec2 rotation;
    float source;
    float points;
    float isOutward;
    float ragged;
    float chance;
    float group;
    float fan;
    float facing;
    float images;
    float takesTurns;
    float colors;
    float waits;
};
struct Contents {
    float lastSample;
    float images;
    float colors;
    float points;
};
struct Spot {
    vec2 position;
    float outward;
    vec3 color;
};
struct Segment {
    float along;
    vec2 start;
    vec2 end;
};
struct Pixel {
    vec2 position;
    float color;
};
const uint TABLE_WIDTH = 1024u;
const uint RUN_TEXELS = 3u;
const uint BIRTH_TEXELS = 6u;
const uint SEGMENT_TEXELS = 2u;
const uint COUNTED = 64u;
const uint LOBES = 17u;


uvec4 packBody0_(Body v) {
    return uvec4(floatBitsToUint(v.position), floatBitsToUint(v.velocity));
}

uvec4 packBody1_(Body v_1) {
    return uvec4(floatBitsToUint(v_1.age), floatBitsToUint(v_1.life), floatBitsToUint(v_1.glow), v_1.look);
}

uvec4 packTraits0_(Traits v_2) {
    return uvec4(v_2.emitter, v_2.ids, v_2.pose, floatBitsToUint(v_2.hitAge));
}

Captured capture(Particle particle) {
    uvec4 _e4 = packBody0_(particle.body);
    uvec4 _e6 = packBody1_(particle.body);
    uvec4 _e8 = packTraits0_(particle.traits);
    return Captured(vec4(0.0), _e4, _e6, _e8);
}

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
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

float turnsOf(vec2 v_3) {
    return (atan(v_3.y, (v_3.x + 1e-9)) / 6.2831855);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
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
    float before = _e9.x;
    uint _e17 = hash((seed + ((uint(place) + 1u) % LOBES)));
    vec2 _e18 = halves(_e17);
    float after = _e18.x;
    return mix(before, after, fract(place));
}

vec2 rotate(vec2 v_4, vec2 by) {
    return vec2(((v_4.x * by.x) - (v_4.y * by.y)), ((v_4.x * by.y) + (v_4.y * by.x)));
}

uint packColor(vec3 color) {
    uvec3 bytes = uvec3(((clamp(color, vec3(0.0), vec3(1.0)) * 255.0) + vec3(0.5)));
    return (((bytes.x << 16u) | (bytes.y << 8u)) | bytes.z);
}

uint packPair(vec2 pair) {
    uvec2 steps = uvec2(((pair * 65536.0) + vec2(0.5)));
    return ((steps.x & 65535u) | (steps.y << 16u));
}

uint packPose(float turns_1, float scale) {
    uint _e9 = packPair(vec2(fract(turns_1), ((log2(scale) / 32.0) + 0.5)));
    return _e9;
}

void main() {
    return;
}
