#version 300 es

precision highp float;
precision highp int;

struct Captured {
    vec4 unused;
    uvec4 motion;
    uvec4 timing;
    uvec4 traits;
};
struct Billboard {
    vec2 centre;
    vec2 along;
    vec2 across;
    uint redGreen;
    uint blueAlpha;
    vec4 region;
};
struct Run {
    float first;
    float kept;
    float keptFrom;
    float bornFrom;
    float emitter;
    float count;
    float isReversed;
    float parentFirst;
    float sibling;
    vec2 parentRun;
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
struct Glow {
    vec3 hotColor;
    float hotShare;
    vec3 coldColor;
    float fade;
    float radius;
    float brightness;
    float streak;
    float fadeIn;
    float stir;
    float sparkle;
    vec2 sizeRange;
};
struct Look {
    vec2 spin;
    vec2 tumble;
    float spinAcceleration;
    float facing;
    float cover;
    float stretch;
    float spreadsLight;
    float sticks;
    float page;
};
struct Appearance {
    vec4 color;
    float size;
    vec2 velocity;
};
struct Curves {
    vec4 color;
    float size;
    float speed;
};
struct Contents {
    float lastSample;
    float images;
    float colors;
    float points;
};
struct Sample {
    float color;
    float alpha;
    float size;
    float speed;
};
struct Cel {
    vec4 region;
    vec2 extent;
};
struct Flipbook {
    float start;
    float frames;
    float fps;
    float loops;
};
const uint TABLE_WIDTH = 1024u;
const uint RUN_TEXELS = 3u;
const uint SLOTS_PER_ROW = 1024u;
const uint CURVES_AT = 20u;
const uint CEL_TEXELS = 2u;
const uint ATLAS_LEVELS = 4u;


uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

Body unpackBody(uvec4 t0_, uvec4 t1_) {
    return Body(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.x), uintBitsToFloat(t1_.y), uintBitsToFloat(t1_.z), t1_.w);
}

uvec2 slotPart(uint slot_1, uint part) {
    return uvec2(((3u * (slot_1 & 1023u)) + part), (slot_1 / SLOTS_PER_ROW));
}

Traits unpackTraits(uvec4 t0_1) {
    return Traits(t0_1.x, t0_1.y, t0_1.z, uintBitsToFloat(t0_1.w));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

float progressOf(Body body) {
    return clamp((body.age / max(body.life, 1e-6)), 0.0, 1.0);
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

uint seedOf(Particle particle) {
    return (particle.traits.ids & 65535u);
}

vec2 particleRandom(Particle particle_1, uint purpose) {
    uint _e2 = seedOf(particle_1);
    uint _e6 = hash((_e2 + (purpose << 16u)));
    vec2 _e7 = halves(_e6);
    return _e7;
}

float peak(vec3 color) {
    return max(color.x, max(color.y, color.z));
}

vec4 colorOf(Body body_1, Glow glow, uint seed) {
    float gain = 0.0;
    float _e3 = progressOf(body_1);
    vec3 _e5 = unpackColor(body_1.look);
    float heat = (clamp((1.0 - (_e3 / max(glow.hotShare, 1e-6))), 0.0, 1.0) * float((glow.hotShare > 0.0)));
    vec3 ramp = mix((_e5 * mix(vec3(1.0), glow.coldColor, _e3)), glow.hotColor, (heat * heat));
    float glow2_ = (body_1.glow * body_1.glow);
    float stir = (glow2_ / (glow2_ + 15625.0));
    float _e32 = peak(_e5);
    vec3 lit = ((mix((_e5 / vec3(max(_e32, 0.01))), glow.hotColor, stir) * stir) * glow.stir);
    gain = glow.brightness;
    if ((glow.sparkle != 0.0)) {
        float _e47 = gain;
        uint _e48 = hash(seed);
        vec2 _e49 = halves(_e48);
        gain = (_e47 * mix(1.0, (pow(_e49.x, 23.0) * 24.0), glow.sparkle));
    }
    float fadeIn = ((glow.fadeIn > 0.0) ? clamp((_e3 / max(glow.fadeIn, 1e-6)), 0.0, 1.0) : 1.0);
    float _e70 = gain;
    return vec4(((ramp + lit) * _e70), (fadeIn * pow(max((1.0 - _e3), 1e-6), glow.fade)));
}

vec2 unpackPair(uint bits_2) {
    return (vec2(float((bits_2 & 65535u)), float((bits_2 >> 16u))) / vec2(65536.0));
}

vec2 unpackPose(uint bits_3) {
    vec2 _e1 = unpackPair(bits_3);
    return vec2(_e1.x, exp2(((_e1.y * 32.0) - 16.0)));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 directionOf(vec2 v_1) {
    float size = length(v_1);
    return ((size > 1e-12) ? (v_1 / vec2(max(size, 1e-12))) : vec2(1.0, 0.0));
}

uint packPair(vec2 pair) {
    uvec2 steps = uvec2(((pair * 65536.0) + vec2(0.5)));
    return ((steps.x & 65535u) | (steps.y << 16u));
}

uint packLight(vec2 light) {
    uint _e10 = packPair((sqrt(clamp(light, vec2(0.0), vec2(255.0))) / vec2(16.0)));
    return _e10;
}

uvec4 packBillboard0_(Billboard v_2) {
    return uvec4(floatBitsToUint(v_2.centre), floatBitsToUint(v_2.along));
}

uvec4 packBillboard1_(Billboard v_3) {
    return uvec4(floatBitsToUint(v_3.across), v_3.redGreen, v_3.blueAlpha);
}

uvec4 packBillboard2_(Billboard v_4) {
    return uvec4(floatBitsToUint(v_4.region));
}

void main() {
    return;
}
