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

uniform highp sampler2D plan;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp sampler2D tables;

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
            uint middle_1 = (((_e12 + _e13) + 1u) >> 1u);
            vec4 _e21 = planAt((start + (middle_1 * texels)));
            if ((uint(_e21.x) <= key)) {
                low = middle_1;
            } else {
                high = (middle_1 - 1u);
            }
        }
    }
    uint _e27 = low;
    return (start + (_e27 * texels));
}

Birth loadBirth(uint at_2) {
    vec4 _e3 = planAt((at_2 + 0u));
    vec4 _e6 = planAt((at_2 + 1u));
    vec4 _e9 = planAt((at_2 + 2u));
    vec4 _e12 = planAt((at_2 + 3u));
    vec4 _e15 = planAt((at_2 + 4u));
    vec4 _e18 = planAt((at_2 + 5u));
    return Birth(_e3.x, _e3.y, _e3.z, _e3.w, _e6.xy, _e6.zw, _e9.xy, _e9.zw, _e12.xy, _e12.zw, _e15.x, _e15.y, _e15.z, _e15.w, _e18.x, _e18.y, _e18.z, _e18.w);
}

vec4 tableAt(uint at_3) {
    uvec2 _e2 = texelOf(at_3);
    vec4 _e4 = texelFetch(tables, ivec2(_e2), 0);
    return _e4;
}

Launch loadLaunch(uint at_4) {
    vec4 _e3 = tableAt((at_4 + 11u));
    vec4 _e6 = tableAt((at_4 + 12u));
    vec4 _e9 = tableAt((at_4 + 13u));
    vec4 _e12 = tableAt((at_4 + 14u));
    vec4 _e15 = tableAt((at_4 + 15u));
    vec4 _e18 = tableAt((at_4 + 16u));
    return Launch(_e3.xyzw, _e6.xy, _e6.zw, _e9.xy, _e9.z, _e9.w, _e12.x, _e12.y, _e12.z, _e12.w, _e15.x, _e15.y, _e15.z, _e15.w, _e18.x, _e18.y);
}

Contents loadContents(uint at_5) {
    vec4 _e3 = tableAt((at_5 + 0u));
    return Contents(_e3.x, _e3.y, _e3.z, _e3.w);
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

Segment loadSegment(uint at_6) {
    vec4 _e3 = tableAt((at_6 + 0u));
    vec4 _e6 = tableAt((at_6 + 1u));
    return Segment(_e3.x, _e3.zw, _e6.xy);
}

Spot spotOnPath(uint start_1, uint segments, float along, float share) {
    uint low_1 = 0u;
    uint high_1 = 0u;
    high_1 = segments;
    while(true) {
        uint _e7 = high_1;
        uint _e8 = low_1;
        if (((_e7 - _e8) > 1u)) {
        } else {
            break;
        }
        {
            uint _e12 = low_1;
            uint _e13 = high_1;
            uint middle_2 = ((_e12 + _e13) >> 1u);
            vec4 _e20 = tableAt((start_1 + (middle_2 * SEGMENT_TEXELS)));
            if ((_e20.x <= along)) {
                low_1 = middle_2;
            } else {
                high_1 = middle_2;
            }
        }
    }
    uint _e23 = low_1;
    Segment _e27 = loadSegment((start_1 + (_e23 * SEGMENT_TEXELS)));
    float _e34 = turnsOf((_e27.end - _e27.start));
    return Spot(mix(_e27.start, _e27.end, share), (_e34 - 0.25), vec3(1.0));
}

Pixel loadPixel(uint at_7) {
    vec4 _e3 = tableAt((at_7 + 0u));
    return Pixel(_e3.xy, _e3.z);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

Spot spotIn(Launch launch, uint points, float along_1, float across) {
    vec4 bounds = launch.bounds;
    if ((launch.source == 2.0)) {
        vec2 position = (((vec2(along_1, across) * 2.0) - vec2(1.0)) * bounds.xy);
        float _e16 = turnsOf(position);
        return Spot(position, _e16, vec3(1.0));
    }
    if ((launch.source == 3.0)) {
        Spot _e25 = spotOnPath(points, uint(launch.points), along_1, across);
        return _e25;
    }
    if ((launch.source == 4.0)) {
        Pixel _e37 = loadPixel((points + uint(min((along_1 * launch.points), (launch.points - 1.0)))));
        float _e40 = turnsOf(_e37.position);
        vec3 _e43 = unpackColor(uint(_e37.color));
        return Spot(_e37.position, _e40, _e43);
    }
    float turns_2 = mix(bounds.z, bounds.w, along_1);
    float byArea = sqrt(mix((bounds.x * bounds.x), (bounds.y * bounds.y), across));
    vec2 _e56 = heading(turns_2);
    return Spot((_e56 * ((launch.source == 1.0) ? mix(bounds.x, bounds.y, across) : byArea)), turns_2, vec3(1.0));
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

Particle spawn(uint ordinal) {
    uint rng = 0u;
    float bornBefore = 0.0;
    uint i = 1u;
    uint _e3 = _group_0_binding_0_vs.runs;
    uint _e9 = _group_0_binding_0_vs.births;
    uint _e10 = findInPlan((_e3 * RUN_TEXELS), BIRTH_TEXELS, _e9, ordinal);
    Birth _e11 = loadBirth(_e10);
    uint emitter = uint(_e11.emitter);
    Launch _e14 = loadLaunch(emitter);
    Contents _e15 = loadContents(emitter);
    float _e18 = _group_0_binding_0_vs.seed;
    uint _e20 = hash(uint(_e18));
    uint _e21 = hash(ordinal);
    rng = (_e21 ^ _e20);
    vec2 _e24 = random2_(rng);
    vec2 _e25 = random2_(rng);
    vec2 _e26 = random2_(rng);
    vec2 _e27 = random2_(rng);
    vec2 _e28 = random2_(rng);
    vec2 _e29 = random2_(rng);
    uint index = (ordinal - uint(_e11.first));
    bool isStream = (_e11.burstSize == 0.0);
    uint burstSize = uint(max(_e11.burstSize, 1.0));
    uint group = uint(_e14.group);
    float along_2 = (isStream ? (float((index / group)) / float(max(((uint(_e11.count) - 1u) / group), 1u))) : _e25.x);
    float share_1 = ((float((index % burstSize)) + clamp(_e24.x, 0.02, 0.98)) / float(burstSize));
    bool isPoint = (((_e14.bounds.x + _e14.bounds.y) + _e14.points) == 0.0);
    float around_1 = (isPoint ? ((burstSize == 1u) ? _e24.x : share_1) : _e26.y);
    Spot _e87 = spotIn(_e14, (emitter + uint(_e15.points)), ((burstSize == 1u) ? _e24.x : share_1), _e26.x);
    uint counted = (min((index % group), COUNTED) * uint((_e14.chance < 1.0)));
    bornBefore = (float(((index % group) - counted)) * _e14.chance);
    bool loop_init = true;
    while(true) {
        if (!loop_init) {
            uint _e118 = i;
            i = (_e118 + 1u);
        }
        loop_init = false;
        uint _e104 = i;
        if ((_e104 <= counted)) {
        } else {
            break;
        }
        {
            float _e106 = bornBefore;
            uint _e107 = i;
            uint _e110 = hash(((ordinal - _e107) ^ _e20));
            vec2 _e111 = halves(_e110);
            bornBefore = (_e106 + float((_e111.x < _e14.chance)));
        }
    }
    float _e121 = bornBefore;
    float fanned = (_e14.fan * roundEven(_e121));
    float turns_3 = ((((_e11.direction + ((around_1 - 0.5) * _e11.arc)) + (_e87.outward * _e14.isOutward)) + fanned) + _e11.turn);
    vec2 _e137 = heading(turns_3);
    uint _e147 = hash(((_e10 + ((index / burstSize) * uint(!(isStream)))) ^ _e20));
    float _e148 = lobe((isPoint ? around_1 : share_1), _e147);
    float _e149 = vary(1.0, _e14.ragged, _e148);
    vec2 _e154 = heading((fanned * _e14.isOutward));
    vec2 _e155 = rotate(_e87.position, _e154);
    vec2 _e158 = heading(_e11.turn);
    vec2 _e159 = rotate((_e14.offset + _e155), _e158);
    vec2 offset = (_e159 * _e11.scale);
    float angle_1 = (mix(_e14.rotation.x, _e14.rotation.y, _e27.x) + ((_e14.facing == 1.0) ? turns_3 : 0.0));
    vec4 _e182 = tableAt(((emitter + uint(_e15.colors)) + uint((_e28.x * _e14.colors))));
    vec3 _e185 = unpackColor(uint(_e182.x));
    uint image = ((_e14.takesTurns > 0.0) ? ((uint(_e11.serial) + index) % uint(_e14.images)) : uint((_e28.y * _e14.images)));
    uint _e209 = hash((ordinal ^ _e20));
    vec2 _e210 = halves(_e209);
    float life = (max(0.0, mix(_e11.life.x, _e11.life.y, _e25.y)) * float((_e210.x < _e14.chance)));
    vec3 _e258 = unpackColor(uint(_e11.color));
    uint _e262 = packColor(((_e258 * _e185) * _e87.color));
    uint _e270 = rng;
    uint _e271 = hash(_e270);
    uint _e276 = packPose(angle_1, _e11.scale);
    return Particle(Body((((_e11.position + (_e11.tail * along_2)) + offset) + ((_e137 * _e11.scatter) * sqrt(_e26.x))), (_e11.velocity + (((_e137 * mix(_e11.speed.x, _e11.speed.y, _e24.y)) * _e149) * _e11.scale)), (0.0 - mix(_e14.hold.x, _e14.hold.y, mix(share_1, _e29.y, 0.15))), ((_e14.waits > 0.0) ? -(life) : life), 0.0, ((image << 24u) | _e262)), Traits(emitter, ((uint(_e11.carrier) << 16u) | (_e271 & 65535u)), _e276, mix(_e11.ages.x, _e11.ages.y, along_2)));
}

void main() {
    uint slot = uint(gl_VertexID);
    uint _e3 = _group_0_binding_0_vs.bornFirst;
    Particle _e5 = spawn((slot - _e3));
    Captured _e6 = capture(_e5);
    gl_Position = _e6.unused;
    _vs2fs_location0 = _e6.motion;
    _vs2fs_location1 = _e6.timing;
    _vs2fs_location2 = _e6.traits;
    return;
}
