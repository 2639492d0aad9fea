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
struct Flight {
    float drag;
    float response;
    float flow;
    float maxSpeed;
    vec2 gravity;
    float stride;
    float isCarried;
    vec3 curl;
    float collision;
    float bounce;
    float friction;
    float trigger;
    float slotsPerParent;
    float pathRate;
    float inheritVelocity;
    float inheritColor;
    float steers;
    float ride;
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
const uint SLOTS_PER_ROW = 1024u;
const uint TABLE_WIDTH = 1024u;
const uint RUN_TEXELS = 3u;
const uint CURVES_AT = 20u;
const uint MAX_STRIDES = 64u;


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

Body unpackBody(uvec4 t0_, uvec4 t1_) {
    return Body(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.x), uintBitsToFloat(t1_.y), uintBitsToFloat(t1_.z), t1_.w);
}

uvec2 slotPart(uint slot_1, uint part) {
    return uvec2(((3u * (slot_1 & 1023u)) + part), (slot_1 / SLOTS_PER_ROW));
}

Traits unpackTraits(uvec4 t0_1) {
    return Traits(t0_1.x, t0_1.y, t0_1.z, uintBitsToFloat(t0_1.w));
}

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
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

uint seedOf(Particle particle_1) {
    return (particle_1.traits.ids & 65535u);
}

vec2 particleRandom(Particle particle_2, uint purpose) {
    uint _e2 = seedOf(particle_2);
    uint _e6 = hash((_e2 + (purpose << 16u)));
    vec2 _e7 = halves(_e6);
    return _e7;
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

float progressOf(Body body) {
    return clamp((body.age / max(body.life, 1e-6)), 0.0, 1.0);
}

vec2 unpackPair(uint bits_2) {
    return (vec2(float((bits_2 & 65535u)), float((bits_2 >> 16u))) / vec2(65536.0));
}

vec2 unpackPose(uint bits_3) {
    vec2 _e1 = unpackPair(bits_3);
    return vec2(_e1.x, exp2(((_e1.y * 32.0) - 16.0)));
}

uint packColor(vec3 color) {
    uvec3 bytes = uvec3(((clamp(color, vec3(0.0), vec3(1.0)) * 255.0) + vec3(0.5)));
    return (((bytes.x << 16u) | (bytes.y << 8u)) | bytes.z);
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

Body fly(Body before, float drag, vec2 acceleration, float dt) {
    Body body_1 = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    body_1 = before;
    float slowing = (drag * dt);
    bool isSlight = (slowing < 0.02);
    float safe = max(slowing, 0.02);
    float glide = (dt * (isSlight ? ((1.0 - (slowing / 2.0)) + ((slowing * slowing) / 6.0)) : ((1.0 - exp(-(safe))) / safe)));
    float gather = (dt * (isSlight ? (dt * (0.5 - (slowing / 6.0))) : ((dt - glide) / safe)));
    vec2 _e35 = body_1.position;
    vec2 _e37 = body_1.velocity;
    body_1.position = (_e35 + ((_e37 * glide) + (acceleration * gather)));
    vec2 _e44 = body_1.velocity;
    body_1.velocity = ((_e44 * (1.0 - (drag * glide))) + (acceleration * glide));
    float _e52 = body_1.age;
    body_1.age = (_e52 + dt);
    Body _e54 = body_1;
    return _e54;
}

vec2 noiseSlope(vec2 place) {
    uvec2 cell = uvec2(ivec2(floor(place)));
    uint key_1 = (cell.x + (cell.y * 7919u));
    uint _e9 = hash(key_1);
    vec2 _e10 = halves(_e9);
    uint _e14 = hash((key_1 + 1u));
    vec2 _e15 = halves(_e14);
    vec2 top = vec2(_e10.x, _e15.x);
    uint _e20 = hash((key_1 + 7919u));
    vec2 _e21 = halves(_e20);
    uint _e25 = hash((key_1 + 7920u));
    vec2 _e26 = halves(_e25);
    vec2 bottom = vec2(_e21.x, _e26.x);
    vec2 p = fract(place);
    vec2 ease = ((p * p) * (vec2(3.0) - (2.0 * p)));
    float across = mix((top.y - top.x), (bottom.y - bottom.x), ease.y);
    float down = mix((bottom.x - top.x), (bottom.y - top.y), ease.x);
    return (((vec2(across, down) * 6.0) * p) * (vec2(1.0) - p));
}

vec2 curlAt(vec2 position_4, vec3 curl, float time) {
    vec2 place_1 = (position_4 / vec2(curl.y));
    vec2 slide = ((vec2(0.6, 0.8) * curl.z) * time);
    vec2 _e13 = noiseSlope((place_1 + slide));
    vec2 _e20 = noiseSlope((((1.3 * place_1) - slide) + vec2(17.5)));
    vec2 slope = (_e13 + _e20);
    return (vec2(slope.y, -(slope.x)) * curl.x);
}

Hit miss() {
    return Hit(2.0, vec2(0.0), 0.0);
}

vec2 directionOf(vec2 v_3) {
    float size = length(v_3);
    return ((size > 1e-12) ? (v_3 / vec2(max(size, 1e-12))) : vec2(1.0, 0.0));
}

Hit hitCircle(vec2 start_1, vec2 shift, float radius) {
    bool local_1 = false;
    float distance_ = length(start_1);
    if ((distance_ < radius)) {
        vec2 _e5 = directionOf(start_1);
        return Hit(0.0, _e5, (radius - distance_));
    }
    vec2 _e9 = directionOf(shift);
    float nearest = -(dot(start_1, _e9));
    vec2 aside = (start_1 + (_e9 * nearest));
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
    float reach = max(0.0, (nearest - sqrt(chord2_)));
    vec2 _e37 = directionOf((start_1 + (_e9 * reach)));
    return Hit((reach / max(length(shift), 1e-12)), _e37, 0.0);
}

Hit hitBox(vec2 start_2, vec2 shift_1, vec2 extent_1) {
    bool local_2 = false;
    vec2 depth = (extent_1 - abs(start_2));
    if (all(greaterThan(depth, vec2(0.0)))) {
        vec2 side = mix(vec2(-1.0), vec2(1.0), greaterThan(start_2, vec2(0.0)));
        return Hit(0.0, ((depth.x < depth.y) ? vec2(side.x, 0.0) : vec2(0.0, side.y)), min(depth.x, depth.y));
    }
    vec2 way = mix(vec2(1.0), vec2(-1.0), lessThan(shift_1, vec2(0.0)));
    vec2 pace = max(abs(shift_1), vec2(1e-12));
    vec2 enters = ((-(extent_1) - (start_2 * way)) / pace);
    vec2 leaves = ((extent_1 - (start_2 * way)) / pace);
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

vec2 rotate(vec2 v_4, vec2 by) {
    return vec2(((v_4.x * by.x) - (v_4.y * by.y)), ((v_4.x * by.y) + (v_4.y * by.x)));
}

vec2 rebound(vec2 velocity, vec2 normal, float bounce, float friction, float pressed) {
    float outward = dot(velocity, normal);
    vec2 sliding = (velocity - (normal * outward));
    float impulse = (max(0.0, -(outward)) * (1.0 + bounce));
    float kept = max(0.0, (1.0 - ((friction * (impulse + pressed)) / max(length(sliding), 1e-6))));
    return ((sliding * kept) + (normal * (outward + impulse)));
}

float stirred(Body body_2, vec2 push_1, float dt_1) {
    return max((any(notEqual(push_1, vec2(0.0))) ? length(body_2.velocity) : 0.0), (body_2.glow * pow(0.3, dt_1)));
}

void main() {
    return;
}
