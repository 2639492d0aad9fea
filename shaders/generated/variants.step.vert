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
struct Carrier {
    vec2 centre;
    vec2 shift;
    float turn;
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
struct Dust {
    float density;
    float burnt;
    vec2 current;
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
const uint TABLE_WIDTH = 1024u;
const uint RUN_TEXELS = 3u;
const uint SLOTS_PER_ROW = 1024u;
const uint BIRTH_TEXELS = 6u;
const uint CARRIER_TEXELS = 2u;
const uint MAX_STRIDES = 64u;
const uint CURVES_AT = 20u;

uniform highp sampler2D plan;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp usampler2D state;

uniform highp sampler2D tables;

uniform highp sampler2D forces;

uniform highp sampler2D dust;

uniform highp sampler2D fluid;

uniform highp sampler2D dustMap;

uniform highp sampler2D records;

flat out uvec4 _vs2fs_location0;
flat out uvec4 _vs2fs_location1;
flat out uvec4 _vs2fs_location2;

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

vec4 planAt(uint at_1) {
    uvec2 _e2 = texelOf(at_1);
    vec4 _e4 = texelFetch(plan, ivec2(_e2), 0);
    return _e4;
}

Run loadRun(uint at_2) {
    vec4 _e3 = planAt((at_2 + 0u));
    vec4 _e6 = planAt((at_2 + 1u));
    vec4 _e9 = planAt((at_2 + 2u));
    return Run(_e3.x, _e3.y, _e3.z, _e3.w, _e6.x, _e6.y, _e6.z, _e6.w, _e9.x, _e9.zw);
}

uint findInPlan(uint start, uint texels, uint count, uint key) {
    uint low = 0u;
    uint high = 0u;
    high = (count - 1u);
    while(true) {
        uint _e9 = low;
        uint _e10 = high;
        if ((_e9 < _e10)) {
        } else {
            break;
        }
        {
            uint _e12 = low;
            uint _e13 = high;
            uint middle = (((_e12 + _e13) + 1u) >> 1u);
            vec4 _e21 = planAt((start + (middle * texels)));
            if ((uint(_e21.x) <= key)) {
                low = middle;
            } else {
                high = (middle - 1u);
            }
        }
    }
    uint _e27 = low;
    return (start + (_e27 * texels));
}

Run runOf(uint slot_1) {
    uint _e5 = _group_0_binding_0_vs.runs;
    uint _e6 = findInPlan(0u, RUN_TEXELS, _e5, slot_1);
    Run _e7 = loadRun(_e6);
    return _e7;
}

Body unpackBody(uvec4 t0_, uvec4 t1_) {
    return Body(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.x), uintBitsToFloat(t1_.y), uintBitsToFloat(t1_.z), t1_.w);
}

uvec2 slotPart(uint slot_2, uint part) {
    return uvec2(((3u * (slot_2 & 1023u)) + part), (slot_2 / SLOTS_PER_ROW));
}

Traits unpackTraits(uvec4 t0_1) {
    return Traits(t0_1.x, t0_1.y, t0_1.z, uintBitsToFloat(t0_1.w));
}

Particle loadParticle(uint slot_3) {
    uvec2 _e3 = slotPart(slot_3, 0u);
    uvec4 _e5 = texelFetch(state, ivec2(_e3), 0);
    uvec2 _e8 = slotPart(slot_3, 1u);
    uvec4 _e10 = texelFetch(state, ivec2(_e8), 0);
    Body _e11 = unpackBody(_e5, _e10);
    uvec2 _e14 = slotPart(slot_3, 2u);
    uvec4 _e16 = texelFetch(state, ivec2(_e14), 0);
    Traits _e17 = unpackTraits(_e16);
    return Particle(_e11, _e17);
}

vec4 tableAt(uint at_3) {
    uvec2 _e2 = texelOf(at_3);
    vec4 _e4 = texelFetch(tables, ivec2(_e2), 0);
    return _e4;
}

Flight loadFlight(uint at_4) {
    vec4 _e3 = tableAt((at_4 + 5u));
    vec4 _e6 = tableAt((at_4 + 6u));
    vec4 _e9 = tableAt((at_4 + 7u));
    vec4 _e12 = tableAt((at_4 + 8u));
    vec4 _e15 = tableAt((at_4 + 9u));
    vec4 _e18 = tableAt((at_4 + 10u));
    return Flight(_e3.x, _e3.y, _e3.z, _e3.w, _e6.xy, _e6.z, _e6.w, _e9.xyz, _e9.w, _e12.x, _e12.y, _e12.z, _e12.w, _e15.x, _e15.y, _e15.z, _e15.w, _e18.x);
}

Carrier loadCarrier(uint at_5) {
    vec4 _e3 = planAt((at_5 + 0u));
    vec4 _e6 = planAt((at_5 + 1u));
    return Carrier(_e3.xy, _e3.zw, _e6.x);
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

vec2 rotate(vec2 v_3, vec2 by) {
    return vec2(((v_3.x * by.x) - (v_3.y * by.y)), ((v_3.x * by.y) + (v_3.y * by.x)));
}

vec2 unpackPair(uint bits) {
    return (vec2(float((bits & 65535u)), float((bits >> 16u))) / vec2(65536.0));
}

vec2 unpackPose(uint bits_1) {
    vec2 _e1 = unpackPair(bits_1);
    return vec2(_e1.x, exp2(((_e1.y * 32.0) - 16.0)));
}

uint packPair(vec2 pair) {
    uvec2 steps = uvec2(((pair * 65536.0) + vec2(0.5)));
    return ((steps.x & 65535u) | (steps.y << 16u));
}

uint packPose(float turns_1, float scale) {
    uint _e9 = packPair(vec2(fract(turns_1), ((log2(scale) / 32.0) + 0.5)));
    return _e9;
}

Particle carry(Particle before) {
    Particle particle_1 = Particle(Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u), Traits(0u, 0u, 0u, 0.0));
    particle_1 = before;
    uint _e4 = _group_0_binding_0_vs.runs;
    uint _e9 = _group_0_binding_0_vs.births;
    uint carriers = ((_e4 * RUN_TEXELS) + (_e9 * BIRTH_TEXELS));
    uint _e15 = particle_1.traits.ids;
    Carrier _e21 = loadCarrier((carriers + ((_e15 >> 16u) * CARRIER_TEXELS)));
    vec2 _e23 = heading(_e21.turn);
    vec2 _e31 = particle_1.body.position;
    vec2 _e34 = rotate((_e31 - _e21.centre), _e23);
    particle_1.body.position = ((_e21.centre + _e21.shift) + _e34);
    vec2 _e40 = particle_1.body.velocity;
    vec2 _e41 = rotate(_e40, _e23);
    particle_1.body.velocity = _e41;
    uint _e44 = particle_1.traits.pose;
    vec2 _e45 = unpackPose(_e44);
    float angle_1 = (_e45.x + _e21.turn);
    uint _e52 = packPose(angle_1, _e45.y);
    particle_1.traits.pose = _e52;
    Particle _e53 = particle_1;
    return _e53;
}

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

Contents loadContents(uint at_6) {
    vec4 _e3 = tableAt((at_6 + 0u));
    return Contents(_e3.x, _e3.y, _e3.z, _e3.w);
}

Sample loadSample(uint at_7) {
    vec4 _e3 = tableAt((at_7 + 0u));
    return Sample(_e3.x, _e3.y, _e3.z, _e3.w);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

Curves curvesAt(uint emitter, float progress) {
    Contents _e2 = loadContents(emitter);
    float last = _e2.lastSample;
    float place_1 = (progress * last);
    Sample _e9 = loadSample(((emitter + CURVES_AT) + uint(place_1)));
    Sample _e17 = loadSample(((emitter + CURVES_AT) + uint(min((place_1 + 1.0), last))));
    float share = fract(place_1);
    vec3 _e21 = unpackColor(uint(_e9.color));
    vec3 _e26 = unpackColor(uint(_e17.color));
    return Curves(mix(vec4(_e21, _e9.alpha), vec4(_e26, _e17.alpha), share), mix(_e9.size, _e17.size, share), mix(_e9.speed, _e17.speed, share));
}

Body fly(Body before_1, float drag, vec2 acceleration, float dt) {
    Body body = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    body = before_1;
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

vec2 halves(uint bits_2) {
    return ((vec2(float((bits_2 & 65535u)), float((bits_2 >> 16u))) + vec2(0.5)) / vec2(65536.0));
}

uint hash(uint value) {
    uint bits_3 = 0u;
    bits_3 = ((value ^ (value >> 16u)) * 2146121005u);
    uint _e7 = bits_3;
    uint _e8 = bits_3;
    bits_3 = ((_e7 ^ (_e8 >> 15u)) * 2221713035u);
    uint _e14 = bits_3;
    uint _e15 = bits_3;
    return (_e14 ^ (_e15 >> 16u));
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
    vec2 place_2 = (position_4 / vec2(curl.y));
    vec2 slide = ((vec2(0.6, 0.8) * curl.z) * time);
    vec2 _e13 = noiseSlope((place_2 + slide));
    vec2 _e20 = noiseSlope((((1.3 * place_2) - slide) + vec2(17.5)));
    vec2 slope = (_e13 + _e20);
    return (vec2(slope.y, -(slope.x)) * curl.x);
}

vec2 driftOf(vec4 texel, float dt_1) {
    return ((texel.xy + (texel.zw * clamp(((0.5 * dt_1) / 0.03), -1.0, 1.0))) * dt_1);
}

bool hasDustMap() {
    float _e3 = _group_0_binding_0_vs.dustMapHalf.x;
    return (_e3 > 0.0);
}

Dust dustAt(vec2 position_5) {
    Dust here = Dust(1.0, 0.0, vec2(0.0));
    bool _e7 = hasDustMap();
    if (_e7) {
        vec2 _e12 = _group_0_binding_0_vs.dustMapCentre;
        vec2 _e16 = _group_0_binding_0_vs.dustMapHalf;
        vec4 texel_1 = textureLod(dustMap, vec2(((((position_5 - _e12) / _e16) * 0.5) + vec2(0.5))), 0.0);
        here = Dust(texel_1.x, texel_1.y, ((((texel_1.zw * 255.0) / vec2(127.0)) - vec2(1.0)) * 254.0));
    }
    Dust _e39 = here;
    return _e39;
}

vec2 ambientAt(vec2 position_6) {
    vec2 _e3 = _group_0_binding_0_vs.fluidCurrent;
    Dust _e4 = dustAt(position_6);
    return (_e3 + _e4.current);
}

vec4 fluidAt(vec2 position_7) {
    vec2 _e3 = _group_0_binding_0_vs.fluidCentre;
    vec2 place_3 = (position_7 - _e3);
    vec2 _e8 = _group_0_binding_0_vs.fluidHalf;
    if (all(lessThan(abs(place_3), _e8))) {
        vec2 _e15 = _group_0_binding_0_vs.fluidHalf;
        vec4 _e23 = textureLod(fluid, vec2((((place_3 / _e15) * 0.5) + vec2(0.5))), 0.0);
        return _e23;
    }
    vec2 _e24 = ambientAt(position_7);
    return vec4(_e24, 0.0, 0.0);
}

Hit miss() {
    return Hit(2.0, vec2(0.0), 0.0);
}

vec4 recordPart(uint index, uint part_1) {
    uvec2 _e6 = texelOf(((index * 4u) + part_1));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Obstacle loadObstacle(uint at_8) {
    vec4 _e2 = recordPart(at_8, 0u);
    vec4 _e4 = recordPart(at_8, 1u);
    return Obstacle(_e2.xy, _e2.zw, _e4.xy, _e4.z);
}

vec2 directionOf(vec2 v_4) {
    float size = length(v_4);
    return ((size > 1e-12) ? (v_4 / vec2(max(size, 1e-12))) : vec2(1.0, 0.0));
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
    float share_1 = max(enters.x, enters.y);
    if (!((share_1 < 0.0))) {
        local_2 = (share_1 > min(leaves.x, leaves.y));
    } else {
        local_2 = true;
    }
    bool _e64 = local_2;
    if (_e64) {
        Hit _e65 = miss();
        return _e65;
    }
    return Hit(share_1, ((enters.x > enters.y) ? vec2(-(way.x), 0.0) : vec2(0.0, -(way.y))), 0.0);
}

Hit hitObstacle(uint index_1, vec2 position_8, vec2 shift_2) {
    Hit hit = Hit(0.0, vec2(0.0), 0.0);
    uint _e5 = _group_0_binding_0_vs.firstObstacle;
    Obstacle _e7 = loadObstacle((_e5 + index_1));
    vec2 start_3 = (position_8 - _e7.centre);
    vec2 back = (_e7.facing * vec2(1.0, -1.0));
    Hit _e15 = miss();
    hit = _e15;
    if ((_e7.radius > 0.0)) {
        Hit _e21 = hitCircle(start_3, shift_2, _e7.radius);
        hit = _e21;
    } else {
        if ((_e7.extent.x > 0.0)) {
            vec2 _e26 = rotate(start_3, back);
            vec2 _e27 = rotate(shift_2, back);
            Hit _e29 = hitBox(_e26, _e27, _e7.extent);
            hit = _e29;
            vec2 _e32 = hit.normal;
            vec2 _e34 = rotate(_e32, _e7.facing);
            hit.normal = _e34;
        }
    }
    Hit _e35 = hit;
    return _e35;
}

Hit firstHit(vec2 position_9, vec2 shift_3, uint count_1) {
    Hit first = Hit(0.0, vec2(0.0), 0.0);
    uint i = 0u;
    Hit _e3 = miss();
    first = _e3;
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e16 = i;
            i = (_e16 + 1u);
        }
        loop_init = false;
        uint _e7 = i;
        if ((_e7 < count_1)) {
        } else {
            break;
        }
        {
            uint _e9 = i;
            Hit _e10 = hitObstacle(_e9, position_9, shift_3);
            float _e13 = first.share;
            if ((_e10.share < _e13)) {
                first = _e10;
            }
        }
    }
    Hit _e18 = first;
    return _e18;
}

vec2 rebound(vec2 velocity, vec2 normal, float bounce, float friction, float pressed) {
    float outward = dot(velocity, normal);
    vec2 sliding = (velocity - (normal * outward));
    float impulse = (max(0.0, -(outward)) * (1.0 + bounce));
    float kept = max(0.0, (1.0 - ((friction * (impulse + pressed)) / max(length(sliding), 1e-6))));
    return ((sliding * kept) + (normal * (outward + impulse)));
}

float stirred(Body body_1, vec2 push_1, float dt_2) {
    return max((any(notEqual(push_1, vec2(0.0))) ? length(body_1.velocity) : 0.0), (body_1.glow * pow(0.3, dt_2)));
}

Particle travel(Particle before_2, Flight flight, float seconds) {
    Body body_2 = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    Traits traits = Traits(0u, 0u, 0u, 0.0);
    bool local_3 = false;
    float left = 0.0;
    vec2 acceleration_1 = vec2(0.0);
    uint i_1 = 0u;
    bool local_4 = false;
    float dt_3 = 0.0;
    Body moved = Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u);
    vec2 shift_4 = vec2(0.0);
    body_2 = before_2.body;
    traits = before_2.traits;
    float _e8 = body_2.age;
    float endAge = (_e8 + seconds);
    float _e12 = body_2.age;
    body_2.age = max(_e12, 0.0);
    if ((flight.collision == 2.0)) {
        float _e21 = traits.hitAge;
        local_3 = (_e21 < 1000000000.0);
    } else {
        local_3 = false;
    }
    bool isStuck = local_3;
    float _e27 = body_2.life;
    float _e30 = body_2.age;
    left = (isStuck ? 0.0 : (min(endAge, _e27) - _e30));
    uint _e36 = traits.pose;
    vec2 _e37 = unpackPose(_e36);
    float scale_1 = _e37.y;
    vec2 _e40 = body_2.position;
    vec2 _e42 = pushAt(_e40, flight.response);
    vec2 push_2 = ((_e42 * 0.25) / vec2(max(seconds, 0.25)));
    vec2 _e53 = body_2.position;
    vec2 _e55 = currentAt(_e53, flight.flow);
    vec2 pull = (((flight.gravity * scale_1) + push_2) + _e55);
    float _e58 = left;
    float stride = max(flight.stride, (_e58 / 64.0));
    uint _e64 = _group_0_binding_0_vs.obstacles;
    uint obstacles = ((flight.collision == 0.0) ? 0u : _e64);
    acceleration_1 = pull;
    bool loop_init_1 = true;
    while(true) {
        if (!loop_init_1) {
            uint _e300 = i_1;
            i_1 = (_e300 + 1u);
        }
        loop_init_1 = false;
        uint _e73 = i_1;
        if ((_e73 < 128u)) {
            float _e78 = left;
            local_4 = (_e78 > 0.0);
        } else {
            local_4 = false;
        }
        bool _e82 = local_4;
        if (_e82) {
        } else {
            break;
        }
        {
            float _e83 = left;
            dt_3 = min(_e83, stride);
            uint _e87 = traits.emitter;
            float _e89 = body_2.age;
            float _e90 = dt_3;
            float _e95 = body_2.life;
            Curves _e97 = curvesAt(_e87, ((_e89 + (_e90 / 2.0)) / _e95));
            float pace_1 = _e97.speed;
            bool steers = (flight.steers > 0.0);
            vec2 _e105 = body_2.velocity;
            float fastest = (steers ? length(_e105) : (flight.maxSpeed * scale_1));
            float gain = (steers ? 1000000000.0 : 1.0);
            Body _e111 = body_2;
            vec2 _e113 = acceleration_1;
            float _e120 = dt_3;
            Body _e121 = fly(_e111, flight.drag, (_e113 / vec2((steers ? max(pace_1, 0.001) : 1.0))), _e120);
            moved = _e121;
            vec2 _e124 = moved.position;
            vec2 _e126 = body_2.position;
            shift_4 = (_e124 - _e126);
            vec2 _e130 = moved.velocity;
            vec2 _e132 = moved.velocity;
            moved.velocity = (_e130 * min(gain, (fastest / max(length(_e132), 1e-6))));
            vec2 _e139 = shift_4;
            float _e140 = dt_3;
            vec2 _e142 = shift_4;
            shift_4 = (_e139 * (pace_1 * min(gain, ((fastest * _e140) / max(length(_e142), 1e-6)))));
            if ((flight.curl.x != 0.0)) {
                vec2 _e155 = body_2.position;
                vec2 _e156 = shift_4;
                vec2 _e163 = _group_0_binding_0_vs.origin;
                vec2 middle_1 = (((_e155 + (_e156 / vec2(2.0))) + _e163) / vec2(scale_1));
                vec2 _e167 = shift_4;
                float _e171 = _group_0_binding_0_vs.time;
                float _e173 = body_2.age;
                float _e176 = dt_3;
                vec2 _e180 = curlAt(middle_1, flight.curl, ((_e171 - (endAge - _e173)) + (_e176 / 2.0)));
                float _e182 = dt_3;
                shift_4 = (_e167 + ((_e180 * scale_1) * _e182));
            }
            {
                if ((flight.ride != 0.0)) {
                    vec2 _e188 = shift_4;
                    vec2 _e190 = body_2.position;
                    vec4 _e191 = fluidAt(_e190);
                    float _e192 = dt_3;
                    vec2 _e193 = driftOf(_e191, _e192);
                    shift_4 = (_e188 + (_e193 * flight.ride));
                }
            }
            vec2 _e198 = body_2.position;
            vec2 _e199 = shift_4;
            Hit _e200 = firstHit(_e198, _e199, obstacles);
            acceleration_1 = pull;
            if ((_e200.share <= 1.0)) {
                float into = min(0.0, dot(pull, _e200.normal));
                float _e209 = left;
                float _e211 = dt_3;
                float pressed_1 = (-(into) * (min(_e209, stride) - (_e211 * _e200.share)));
                float _e216 = dt_3;
                dt_3 = (_e216 * _e200.share);
                vec2 _e219 = shift_4;
                shift_4 = ((_e219 * _e200.share) + (_e200.normal * (_e200.depth + 0.02)));
                vec2 _e229 = body_2.velocity;
                vec2 _e231 = moved.velocity;
                vec2 arriving = mix(_e229, _e231, _e200.share);
                float resting = float(((abs(dot(arriving, _e200.normal)) * flight.bounce) < ((-(into) * stride) / 2.0)));
                vec2 _e253 = rebound(arriving, _e200.normal, (flight.bounce * (1.0 - resting)), flight.friction, (pressed_1 * resting));
                moved.velocity = _e253;
                vec2 _e254 = acceleration_1;
                acceleration_1 = (_e254 - ((_e200.normal * into) * resting));
                float _e261 = traits.hitAge;
                float _e263 = body_2.age;
                float _e264 = dt_3;
                traits.hitAge = min(_e261, (_e263 + _e264));
                if ((flight.collision == 3.0)) {
                    float _e272 = body_2.age;
                    float _e273 = dt_3;
                    body_2.life = max((_e272 + _e273), 1e-6);
                    left = 0.0;
                } else {
                    if ((flight.collision == 2.0)) {
                        moved.velocity = (arriving * 1e-9);
                        left = 0.0;
                    }
                }
            }
            vec2 _e286 = body_2.position;
            vec2 _e287 = shift_4;
            body_2.position = (_e286 + _e287);
            vec2 _e291 = moved.velocity;
            body_2.velocity = _e291;
            float _e293 = body_2.age;
            float _e294 = dt_3;
            body_2.age = (_e293 + _e294);
            float _e296 = left;
            float _e297 = dt_3;
            left = (_e296 - _e297);
        }
    }
    body_2.age = endAge;
    Body _e304 = body_2;
    float _e305 = stirred(_e304, push_2, seconds);
    body_2.glow = _e305;
    Body _e306 = body_2;
    Traits _e307 = traits;
    return Particle(_e306, _e307);
}

Particle stepSlot(uint slot_4) {
    Particle particle_2 = Particle(Body(vec2(0.0), vec2(0.0), 0.0, 0.0, 0.0, 0u), Traits(0u, 0u, 0u, 0.0));
    float seconds_1 = 0.0;
    Run _e1 = runOf(slot_4);
    uint index_2 = (slot_4 - uint(_e1.first));
    bool isNewborn = (index_2 >= uint(_e1.kept));
    Particle _e18 = loadParticle((isNewborn ? ((uint(_e1.bornFrom) + index_2) - uint(_e1.kept)) : (uint(_e1.keptFrom) + index_2)));
    particle_2 = _e18;
    particle_2.traits.emitter = uint(_e1.emitter);
    uint _e26 = particle_2.traits.emitter;
    Flight _e27 = loadFlight(_e26);
    float _e30 = _group_0_binding_0_vs.dt;
    seconds_1 = _e30;
    if (isNewborn) {
        float _e34 = particle_2.traits.hitAge;
        seconds_1 = _e34;
        particle_2.traits.hitAge = 1000000000.0;
    }
    float _e40 = particle_2.body.life;
    if ((_e40 <= 0.0)) {
        Particle _e43 = particle_2;
        return _e43;
    }
    if (!(isNewborn)) {
        vec2 _e47 = particle_2.body.position;
        vec2 _e50 = _group_0_binding_0_vs.cameraShift;
        particle_2.body.position = (_e47 - _e50);
        if ((_e27.isCarried > 0.0)) {
            Particle _e55 = particle_2;
            Particle _e56 = carry(_e55);
            particle_2 = _e56;
        }
    }
    Particle _e57 = particle_2;
    float _e58 = seconds_1;
    Particle _e59 = travel(_e57, _e27, _e58);
    return _e59;
}

void main() {
    uint slot = uint(gl_VertexID);
    Particle _e1 = stepSlot(slot);
    Captured _e2 = capture(_e1);
    gl_Position = _e2.unused;
    _vs2fs_location0 = _e2.motion;
    _vs2fs_location1 = _e2.timing;
    _vs2fs_location2 = _e2.traits;
    return;
}
