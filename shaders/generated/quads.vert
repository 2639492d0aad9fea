#version 300 es

precision highp float;
precision highp int;

struct Image {
    vec4 position;
    vec2 uv;
    vec4 tint;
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
struct Contents {
    float lastSample;
    float images;
    float colors;
    float points;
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
    float forceScale;
    uint motes;
    uint slots;
    uint dots;
    uint bornFirst;
    uint born;
    uint runs;
    uint births;
    uint firstObstacle;
    uint obstacles;
    vec4 moteLaunch;
    vec3 moteFlight;
    vec4 moteGlow[4];
    vec4 pages[160];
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
struct Sample {
    float color;
    float alpha;
    float size;
    float speed;
};
const uint TABLE_WIDTH = 1024u;
const uint CEL_TEXELS = 2u;
const uint RUN_TEXELS = 3u;
const uint SLOTS_PER_ROW = 1024u;
const uint CURVES_AT = 19u;
const uint ATLAS_LEVELS = 4u;

uniform highp sampler2D tables;

uniform highp sampler2D plan;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp usampler2D state;

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 tableAt(uint at_1) {
    uvec2 _e2 = texelOf(at_1);
    vec4 _e4 = texelFetch(tables, ivec2(_e2), 0);
    return _e4;
}

Flipbook loadFlipbook(uint at_2) {
    vec4 _e3 = tableAt((at_2 + 0u));
    return Flipbook(_e3.x, _e3.y, _e3.z, _e3.w);
}

Contents loadContents(uint at_3) {
    vec4 _e3 = tableAt((at_3 + 0u));
    return Contents(_e3.x, _e3.y, _e3.z, _e3.w);
}

float progressOf(Body body) {
    return clamp((body.age / max(body.life, 1e-6)), 0.0, 1.0);
}

Cel loadCel(uint at_4) {
    vec4 _e3 = tableAt((at_4 + 0u));
    vec4 _e6 = tableAt((at_4 + 1u));
    return Cel(_e3.xyzw, _e6.xy);
}

Cel celOf(Particle particle) {
    uint emitter_1 = particle.traits.emitter;
    Contents _e3 = loadContents(emitter_1);
    Flipbook _e12 = loadFlipbook(((emitter_1 + uint(_e3.images)) + (particle.body.look >> 24u)));
    float _e20 = progressOf(particle.body);
    uint shown = uint(((_e12.fps == 0.0) ? (_e20 * _e12.frames) : (max(particle.body.age, 0.0) * _e12.fps)));
    uint frame = ((_e12.loops > 0.0) ? (shown % uint(_e12.frames)) : min(shown, (uint(_e12.frames) - 1u)));
    Cel _e46 = loadCel(((emitter_1 + uint(_e12.start)) + (frame * CEL_TEXELS)));
    return _e46;
}

vec4 planAt(uint at_5) {
    uvec2 _e2 = texelOf(at_5);
    vec4 _e4 = texelFetch(plan, ivec2(_e2), 0);
    return _e4;
}

Run loadRun(uint at_6) {
    vec4 _e3 = planAt((at_6 + 0u));
    vec4 _e6 = planAt((at_6 + 1u));
    vec4 _e9 = planAt((at_6 + 2u));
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

Run runOf(uint slot) {
    uint _e5 = _group_0_binding_0_vs.runs;
    uint _e6 = findInPlan(0u, RUN_TEXELS, _e5, slot);
    Run _e7 = loadRun(_e6);
    return _e7;
}

Body unpackBody(uvec4 t0_, uvec4 t1_) {
    return Body(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.x), uintBitsToFloat(t1_.y), uintBitsToFloat(t1_.z), t1_.w);
}

Traits unpackTraits(uvec4 t0_1) {
    return Traits(t0_1.x, t0_1.y, t0_1.z, uintBitsToFloat(t0_1.w));
}

Particle loadParticle(uint slot_1) {
    uvec2 at_10 = uvec2((3u * (slot_1 & 1023u)), (slot_1 / SLOTS_PER_ROW));
    uvec4 _e10 = texelFetch(state, ivec2(at_10), 0);
    uvec4 _e17 = texelFetch(state, ivec2((at_10 + uvec2(1u, 0u))), 0);
    Body _e18 = unpackBody(_e10, _e17);
    uvec4 _e25 = texelFetch(state, ivec2((at_10 + uvec2(2u, 0u))), 0);
    Traits _e26 = unpackTraits(_e25);
    return Particle(_e18, _e26);
}

Glow loadGlow(uint at_7) {
    vec4 _e3 = tableAt((at_7 + 1u));
    vec4 _e6 = tableAt((at_7 + 2u));
    vec4 _e9 = tableAt((at_7 + 3u));
    vec4 _e12 = tableAt((at_7 + 4u));
    return Glow(_e3.xyz, _e3.w, _e6.xyz, _e6.w, _e9.x, _e9.y, _e9.z, _e9.w, _e12.x, _e12.y, _e12.zw);
}

Look loadLook(uint at_8) {
    vec4 _e3 = tableAt((at_8 + 16u));
    vec4 _e6 = tableAt((at_8 + 17u));
    vec4 _e9 = tableAt((at_8 + 18u));
    return Look(_e3.xy, _e3.zw, _e6.x, _e6.y, _e6.z, _e6.w, _e9.x, _e9.y, _e9.z);
}

Sample loadSample(uint at_9) {
    vec4 _e3 = tableAt((at_9 + 0u));
    return Sample(_e3.x, _e3.y, _e3.z, _e3.w);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

Curves curvesAt(uint emitter, float progress) {
    Contents _e2 = loadContents(emitter);
    float last = _e2.lastSample;
    float place = (progress * last);
    Sample _e9 = loadSample(((emitter + CURVES_AT) + uint(place)));
    Sample _e17 = loadSample(((emitter + CURVES_AT) + uint(min((place + 1.0), last))));
    float share = fract(place);
    vec3 _e21 = unpackColor(uint(_e9.color));
    vec3 _e26 = unpackColor(uint(_e17.color));
    return Curves(mix(vec4(_e21, _e9.alpha), vec4(_e26, _e17.alpha), share), mix(_e9.size, _e17.size, share), mix(_e9.speed, _e17.speed, share));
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

vec2 chancesOf(Particle particle_2, uint purpose) {
    uint _e2 = seedOf(particle_2);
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

Appearance appearanceOf(Particle particle_3, Glow glow_1) {
    float _e5 = progressOf(particle_3.body);
    Curves _e6 = curvesAt(particle_3.traits.emitter, _e5);
    vec2 _e12 = chancesOf(particle_3, 1u);
    float size = mix(glow_1.sizeRange.x, glow_1.sizeRange.y, _e12.x);
    uint _e16 = seedOf(particle_3);
    vec4 _e17 = colorOf(particle_3.body, glow_1, _e16);
    return Appearance((_e17 * _e6.color), ((_e6.size * size) * unpackHalf2x16(particle_3.traits.pose).y), ((particle_3.body.velocity * _e6.speed) * float((particle_3.body.age >= 0.0))));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 directionOf(vec2 v_1) {
    float size_1 = length(v_1);
    return ((size_1 > 1e-12) ? (v_1 / vec2(max(size_1, 1e-12))) : vec2(1.0, 0.0));
}

vec2 quadCorner(uint index_1) {
    return ((vec2(float((index_1 & 1u)), float(((index_1 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec4 levelOf(vec4 region, float page, float halfWidth) {
    uint at_11 = (uint(page) * 5u);
    float _e14 = _group_0_binding_0_vs.pages[at_11].x;
    float texels_1 = (abs((region.z - region.x)) * _e14);
    float _e18 = _group_0_binding_0_vs.pixel;
    float halvings = (log2(max(1.0, ((texels_1 * _e18) / max((2.0 * abs(halfWidth)), 1e-6)))) + -0.3);
    vec4 level = _group_0_binding_0_vs.pages[((at_11 + 1u) + uint(clamp(roundEven(halvings), 0.0, 3.0)))];
    return (level.xyxy + (region * level.zwzw));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

void main() {
    uint index = uint(gl_VertexID);
    vec2 facing = vec2(0.0);
    uint place_1 = (index / 4u);
    Run _e3 = runOf(place_1);
    Particle _e18 = loadParticle(((_e3.isReversed > 0.0) ? ((((2u * uint(_e3.first)) + uint(_e3.count)) - 1u) - place_1) : place_1));
    Body body_2 = _e18.body;
    if (!((max(body_2.age, 0.0) < body_2.life))) {
        Image _tmp_return = Image(vec4(2.0, 2.0, 0.0, 1.0), vec2(0.0), vec4(0.0));
        gl_Position = _tmp_return.position;
        _vs2fs_location0 = _tmp_return.uv;
        _vs2fs_location1 = _tmp_return.tint;
        return;
    }
    Glow _e38 = loadGlow(_e18.traits.emitter);
    Look _e41 = loadLook(_e18.traits.emitter);
    Appearance _e42 = appearanceOf(_e18, _e38);
    Cel _e43 = celOf(_e18);
    float time = max(0.0, ((_e41.sticks > 0.0) ? min(body_2.age, _e18.traits.hitAge) : body_2.age));
    vec2 _e56 = chancesOf(_e18, 3u);
    float spin = (mix(_e41.spin.x, _e41.spin.y, _e56.x) + ((_e41.spinAcceleration * time) / 2.0));
    vec2 _e74 = heading((unpackHalf2x16(_e18.traits.pose).x + (spin * time)));
    facing = _e74;
    if ((_e41.facing == 2.0)) {
        vec2 _e79 = facing;
        vec2 _e81 = directionOf(body_2.velocity);
        vec2 _e82 = rotate(_e79, _e81);
        facing = _e82;
    }
    float flips = mix(_e41.tumble.x, _e41.tumble.y, _e56.y);
    vec2 _e94 = heading(((flips * time) + (7.0 * _e56.x)));
    float tilt = ((flips == 0.0) ? 1.0 : _e94.x);
    vec2 still = ((_e43.extent * _e42.size) * vec2(_e41.stretch, abs(tilt)));
    vec2 streaked = (still + vec2(((length(_e42.velocity) * _e38.streak) / 2.0), 0.0));
    float _e118 = _group_0_binding_0_vs.pixel;
    vec2 extent_1 = max(streaked, vec2((_e118 / 2.0)));
    vec2 filled = (((_e41.spreadsLight > 0.0) ? still : streaked) / extent_1);
    float alpha = ((_e42.color.w * filled.x) * filled.y);
    vec2 _e134 = quadCorner(index);
    vec4 _e141 = levelOf(_e43.region, _e41.page, (_e43.extent.x * _e42.size));
    vec2 _e144 = facing;
    vec2 _e145 = rotate((_e134 * extent_1), _e144);
    vec2 _e149 = _group_0_binding_0_vs.viewHalf;
    vec2 _e150 = toClip((body_2.position + _e145), _e149);
    Image _tmp_return = Image(vec4(_e150, 0.0, 1.0), mix(_e141.xy, _e141.zw, ((_e134 * vec2(0.5, ((tilt < 0.0) ? -0.5 : 0.5))) + vec2(0.5))), (vec4((_e42.color.xyz * (1.0 - (0.45 * (1.0 - abs(tilt))))), _e41.cover) * alpha));
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.uv;
    _vs2fs_location1 = _tmp_return.tint;
    return;
}
