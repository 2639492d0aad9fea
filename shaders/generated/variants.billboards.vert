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

uniform highp sampler2D plan;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

uniform highp usampler2D state;

uniform highp sampler2D tables;

uniform highp sampler2D lightColors;

flat out uvec4 _vs2fs_location0;
flat out uvec4 _vs2fs_location1;
flat out uvec4 _vs2fs_location2;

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

Run runOf(uint slot) {
    uint _e5 = _group_0_binding_0_vs.runs;
    uint _e6 = findInPlan(0u, RUN_TEXELS, _e5, slot);
    Run _e7 = loadRun(_e6);
    return _e7;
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

Particle loadParticle(uint slot_2) {
    uvec2 _e3 = slotPart(slot_2, 0u);
    uvec4 _e5 = texelFetch(state, ivec2(_e3), 0);
    uvec2 _e8 = slotPart(slot_2, 1u);
    uvec4 _e10 = texelFetch(state, ivec2(_e8), 0);
    Body _e11 = unpackBody(_e5, _e10);
    uvec2 _e14 = slotPart(slot_2, 2u);
    uvec4 _e16 = texelFetch(state, ivec2(_e14), 0);
    Traits _e17 = unpackTraits(_e16);
    return Particle(_e11, _e17);
}

vec4 tableAt(uint at_3) {
    uvec2 _e2 = texelOf(at_3);
    vec4 _e4 = texelFetch(tables, ivec2(_e2), 0);
    return _e4;
}

Glow loadGlow(uint at_4) {
    vec4 _e3 = tableAt((at_4 + 1u));
    vec4 _e6 = tableAt((at_4 + 2u));
    vec4 _e9 = tableAt((at_4 + 3u));
    vec4 _e12 = tableAt((at_4 + 4u));
    return Glow(_e3.xyz, _e3.w, _e6.xyz, _e6.w, _e9.x, _e9.y, _e9.z, _e9.w, _e12.x, _e12.y, _e12.zw);
}

Look loadLook(uint at_5) {
    vec4 _e3 = tableAt((at_5 + 17u));
    vec4 _e6 = tableAt((at_5 + 18u));
    vec4 _e9 = tableAt((at_5 + 19u));
    return Look(_e3.xy, _e3.zw, _e6.x, _e6.y, _e6.z, _e6.w, _e9.x, _e9.y, _e9.z);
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
    float share_1 = fract(place_1);
    vec3 _e21 = unpackColor(uint(_e9.color));
    vec3 _e26 = unpackColor(uint(_e17.color));
    return Curves(mix(vec4(_e21, _e9.alpha), vec4(_e26, _e17.alpha), share_1), mix(_e9.size, _e17.size, share_1), mix(_e9.speed, _e17.speed, share_1));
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
    vec3 lit_1 = ((mix((_e5 / vec3(max(_e32, 0.01))), glow.hotColor, stir) * stir) * glow.stir);
    gain = glow.brightness;
    if ((glow.sparkle != 0.0)) {
        float _e47 = gain;
        uint _e48 = hash(seed);
        vec2 _e49 = halves(_e48);
        gain = (_e47 * mix(1.0, (pow(_e49.x, 23.0) * 24.0), glow.sparkle));
    }
    float fadeIn = ((glow.fadeIn > 0.0) ? clamp((_e3 / max(glow.fadeIn, 1e-6)), 0.0, 1.0) : 1.0);
    float _e70 = gain;
    return vec4(((ramp + lit_1) * _e70), (fadeIn * pow(max((1.0 - _e3), 1e-6), glow.fade)));
}

vec2 unpackPair(uint bits_2) {
    return (vec2(float((bits_2 & 65535u)), float((bits_2 >> 16u))) / vec2(65536.0));
}

vec2 unpackPose(uint bits_3) {
    vec2 _e1 = unpackPair(bits_3);
    return vec2(_e1.x, exp2(((_e1.y * 32.0) - 16.0)));
}

Appearance appearanceOf(Particle particle_2, Glow glow_1) {
    float _e5 = progressOf(particle_2.body);
    Curves _e6 = curvesAt(particle_2.traits.emitter, _e5);
    vec2 _e12 = particleRandom(particle_2, 1u);
    float size = mix(glow_1.sizeRange.x, glow_1.sizeRange.y, _e12.x);
    uint _e16 = seedOf(particle_2);
    vec4 _e17 = colorOf(particle_2.body, glow_1, _e16);
    vec2 _e24 = unpackPose(particle_2.traits.pose);
    return Appearance((_e17 * _e6.color), ((_e6.size * size) * _e24.y), ((particle_2.body.velocity * _e6.speed) * float((particle_2.body.age >= 0.0))));
}

Flipbook loadFlipbook(uint at_8) {
    vec4 _e3 = tableAt((at_8 + 0u));
    return Flipbook(_e3.x, _e3.y, _e3.z, _e3.w);
}

Cel loadCel(uint at_9) {
    vec4 _e3 = tableAt((at_9 + 0u));
    vec4 _e6 = tableAt((at_9 + 1u));
    return Cel(_e3.xyzw, _e6.xy);
}

Cel celOf(Particle particle_3) {
    uint emitter_1 = particle_3.traits.emitter;
    Contents _e3 = loadContents(emitter_1);
    Flipbook _e12 = loadFlipbook(((emitter_1 + uint(_e3.images)) + (particle_3.body.look >> 24u)));
    float _e20 = progressOf(particle_3.body);
    uint shown = uint(((_e12.fps == 0.0) ? (_e20 * _e12.frames) : (max(particle_3.body.age, 0.0) * _e12.fps)));
    uint frame = ((_e12.loops > 0.0) ? (shown % uint(_e12.frames)) : min(shown, (uint(_e12.frames) - 1u)));
    Cel _e46 = loadCel(((emitter_1 + uint(_e12.start)) + (frame * CEL_TEXELS)));
    return _e46;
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

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_vs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec4 litParticle(vec4 own, vec2 position_1, float share) {
    vec3 lit = vec3(0.0);
    vec3 color_1 = own.xyz;
    lit = color_1;
    vec2 _e7 = _group_0_binding_0_vs.litCentre;
    vec2 _e12 = _group_0_binding_0_vs.litHalf;
    if (all(lessThan(abs((position_1 - _e7)), _e12))) {
        vec2 _e19 = _group_0_binding_0_vs.viewHalf;
        vec2 _e20 = toClip(position_1, _e19);
        vec2 _e21 = targetUv(_e20);
        vec4 _e23 = textureLod(lightColors, vec2(_e21), 0.0);
        vec3 light_1 = _e23.xyz;
        float _e25 = peak(color_1);
        float taken = (min(_e25, 0.4) * share);
        float _e29 = peak(color_1);
        float _e33 = peak(light_1);
        lit = ((color_1 * (1.0 - (((taken / max(_e29, 1e-6)) * clamp((2.0 * _e33), 0.0, 1.0)) * 0.8))) + ((light_1 * taken) * 2.5));
    }
    vec3 _e47 = lit;
    return vec4(_e47, own.w);
}

uint packPair(vec2 pair) {
    uvec2 steps = uvec2(((pair * 65536.0) + vec2(0.5)));
    return ((steps.x & 65535u) | (steps.y << 16u));
}

uint packLight(vec2 light) {
    uint _e10 = packPair((sqrt(clamp(light, vec2(0.0), vec2(255.0))) / vec2(16.0)));
    return _e10;
}

vec4 levelOf(vec4 region, float page, float halfWidth) {
    uint at_10 = (uint(page) * 5u);
    float _e14 = _group_0_binding_0_vs.pages[at_10].x;
    float texels_1 = (abs((region.z - region.x)) * _e14);
    float _e18 = _group_0_binding_0_vs.pixel;
    float halvings = (log2(max(1.0, ((texels_1 * _e18) / max((2.0 * abs(halfWidth)), 1e-6)))) + -0.3);
    vec4 level = _group_0_binding_0_vs.pages[((at_10 + 1u) + uint(clamp(roundEven(halvings), 0.0, 3.0)))];
    return (level.xyxy + (region * level.zwzw));
}

Billboard billboardOf(uint place) {
    Appearance now = Appearance(vec4(0.0), 0.0, vec2(0.0));
    vec2 facing = vec2(0.0);
    Run _e1 = runOf(place);
    Particle _e16 = loadParticle(((_e1.isReversed > 0.0) ? ((((2u * uint(_e1.first)) + uint(_e1.count)) - 1u) - place) : place));
    Body body_2 = _e16.body;
    Glow _e20 = loadGlow(_e16.traits.emitter);
    Look _e23 = loadLook(_e16.traits.emitter);
    Appearance _e24 = appearanceOf(_e16, _e20);
    now = _e24;
    Cel _e26 = celOf(_e16);
    float time = max(0.0, ((_e23.sticks > 0.0) ? min(body_2.age, _e16.traits.hitAge) : body_2.age));
    vec2 _e39 = particleRandom(_e16, 3u);
    float spin = (mix(_e23.spin.x, _e23.spin.y, _e39.x) + ((_e23.spinAcceleration * time) / 2.0));
    vec2 _e53 = unpackPose(_e16.traits.pose);
    vec2 _e57 = heading((_e53.x + (spin * time)));
    facing = _e57;
    if ((_e23.facing == 2.0)) {
        vec2 _e62 = facing;
        vec2 _e64 = directionOf(body_2.velocity);
        vec2 _e65 = rotate(_e62, _e64);
        facing = _e65;
    }
    float flips = mix(_e23.tumble.x, _e23.tumble.y, _e39.y);
    vec2 _e77 = heading(((flips * time) + (7.0 * _e39.x)));
    float tilt = ((flips == 0.0) ? 1.0 : _e77.x);
    float _e85 = now.size;
    vec2 still = ((_e26.extent * _e85) * vec2(_e23.stretch, abs(tilt)));
    vec2 _e92 = now.velocity;
    vec2 streaked = (still + vec2(((length(_e92) * _e20.streak) / 2.0), 0.0));
    float _e103 = _group_0_binding_0_vs.pixel;
    vec2 extent_1 = max(streaked, vec2((_e103 / 2.0)));
    vec2 filled = (((_e23.spreadsLight > 0.0) ? still : streaked) / extent_1);
    float _e115 = now.color.w;
    float alpha = ((_e115 * filled.x) * filled.y);
    {
        vec4 _e122 = now.color;
        vec4 _e125 = litParticle(_e122, body_2.position, 1.0);
        now.color = _e125;
    }
    vec4 _e127 = now.color;
    vec4 tint = (vec4((_e127.xyz * (1.0 - (0.45 * (1.0 - abs(tilt))))), _e23.cover) * alpha);
    vec2 drawn = ((max(body_2.age, 0.0) < body_2.life) ? (extent_1 * vec2(1.0, ((tilt < 0.0) ? -1.0 : 1.0))) : vec2(0.0));
    vec2 _e157 = facing;
    float _e161 = facing.y;
    float _e164 = facing.x;
    uint _e169 = packLight(tint.xy);
    uint _e171 = packLight(tint.zw);
    float _e177 = now.size;
    vec4 _e179 = levelOf(_e26.region, _e23.page, (_e26.extent.x * _e177));
    return Billboard(body_2.position, (_e157 * drawn.x), (vec2(-(_e161), _e164) * drawn.y), _e169, _e171, _e179);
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
    uint quad = uint(gl_VertexID);
    uint _e3 = _group_0_binding_0_vs.dots;
    Billboard _e5 = billboardOf((_e3 + quad));
    uvec4 _e8 = packBillboard0_(_e5);
    uvec4 _e9 = packBillboard1_(_e5);
    uvec4 _e10 = packBillboard2_(_e5);
    Captured _tmp_return = Captured(vec4(0.0), _e8, _e9, _e10);
    gl_Position = _tmp_return.unused;
    _vs2fs_location0 = _tmp_return.motion;
    _vs2fs_location1 = _tmp_return.timing;
    _vs2fs_location2 = _tmp_return.traits;
    return;
}
