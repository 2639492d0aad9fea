#version 300 es

precision highp float;
precision highp int;

struct Point {
    vec4 position;
    vec4 shape;
    vec2 streak;
    vec3 energy;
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
struct Spark {
    vec2 clip;
    vec2 centre;
    vec2 streak;
    float radius;
    vec3 energy;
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
const uint SLOTS_PER_ROW = 1024u;
const vec2 OUT_OF_SIGHT = vec2(4.0);
const uint TABLE_WIDTH = 1024u;
const uint CURVES_AT = 20u;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

flat in vec4 _vs2fs_location0;
flat in vec2 _vs2fs_location1;
flat in vec3 _vs2fs_location2;
layout(location = 0) out vec4 _fs2p_location0;

Body unpackBody(uvec4 t0_, uvec4 t1_) {
    return Body(uintBitsToFloat(t0_.xy), uintBitsToFloat(t0_.zw), uintBitsToFloat(t1_.x), uintBitsToFloat(t1_.y), uintBitsToFloat(t1_.z), t1_.w);
}

uvec2 slotPart(uint slot_1, uint part) {
    return uvec2(((3u * (slot_1 & 1023u)) + part), (slot_1 / SLOTS_PER_ROW));
}

Traits unpackTraits(uvec4 t0_1) {
    return Traits(t0_1.x, t0_1.y, t0_1.z, uintBitsToFloat(t0_1.w));
}

Point pointOf(Spark spark, bool isAlive) {
    float width = (2.0 * (spark.radius + max(abs(spark.streak.x), abs(spark.streak.y))));
    vec2 clip_1 = (isAlive ? spark.clip : OUT_OF_SIGHT);
    return Point(vec4(clip_1, 0.0, 1.0), vec4(width, spark.radius, spark.centre), spark.streak, spark.energy);
}

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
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

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 targetUv(vec2 clip) {
    float _e3 = _group_0_binding_0_fs.textureUp;
    return ((clip * vec2(0.5, (0.5 * _e3))) + vec2(0.5));
}

Spark sparkOf(vec2 position_1, vec2 streak, float size, vec4 color_1) {
    float _e6 = _group_0_binding_0_fs.lightScale;
    float radius_1 = (size * _e6);
    float _e10 = _group_0_binding_0_fs.textureUp;
    float _e17 = _group_0_binding_0_fs.lightScale;
    vec2 travel = ((streak * vec2(1.0, -(_e10))) * _e17);
    vec2 _e21 = _group_0_binding_0_fs.viewHalf;
    vec2 _e22 = toClip(position_1, _e21);
    vec2 _e23 = targetUv(_e22);
    vec2 _e26 = _group_0_binding_0_fs.lightSize;
    return Spark(_e22, (_e23 * _e26), (((0.5 * travel) * 20.0) / vec2(max(length(travel), 20.0))), clamp(radius_1, 1.5, 9.0), ((((color_1.xyz * color_1.w) * 1.5707964) * radius_1) * radius_1));
}

bool isShown(Body body_2) {
    bool local = false;
    vec2 _e5 = _group_0_binding_0_fs.viewHalf;
    float _e9 = _group_0_binding_0_fs.lightScale;
    vec2 beyond = ((abs(body_2.position) - _e5) * _e9);
    if ((max(body_2.age, 0.0) < body_2.life)) {
        local = all(lessThan(beyond, vec2(19.0)));
    } else {
        local = false;
    }
    bool _e23 = local;
    return _e23;
}

vec3 compress(vec3 light) {
    float _e3 = _group_0_binding_0_fs.compression;
    float _e4 = peak(light);
    return (light / vec3((1.0 + (_e3 * _e4))));
}

float falloff(vec2 offset, vec2 streak_1, float radius) {
    float length2_ = dot(streak_1, streak_1);
    vec2 away = (offset - (streak_1 * clamp((dot(offset, streak_1) / max(length2_, 1e-6)), -1.0, 1.0)));
    float area = (((1.5707964 * radius) * radius) + ((2.6666667 * radius) * sqrt(length2_)));
    return (max(0.0, (1.0 - (dot(away, away) / (radius * radius)))) / area);
}

vec3 lightOf(Point point_1) {
    float _e10 = falloff((point_1.position.xy - point_1.shape.zw), point_1.streak, point_1.shape.y);
    return (point_1.energy * _e10);
}

vec4 shadePoint(Point point_2) {
    vec3 _e1 = lightOf(point_2);
    vec3 _e2 = compress(_e1);
    float _e5 = _group_0_binding_0_fs.compression;
    float _e6 = peak(_e2);
    return vec4(_e2, (_e5 * _e6));
}

void main() {
    Point point = Point(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2);
    vec4 _e1 = shadePoint(point);
    _fs2p_location0 = _e1;
    return;
}
